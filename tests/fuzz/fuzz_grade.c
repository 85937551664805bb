/* Whatever a graded program prints, the grader can look in it for a verdict and a board. */
#include "fuzz.h"
#include "grade/read/picture.h"
#include "grade/read/verdict.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_case input = case_of(data, size);
    grade_vocabulary vocabulary = {.names = {"ann", "bo"}, .computer = size % 2};
    grade_read_verdict(input.text, "Three in a row wins.\n", &vocabulary);
    for (size_t layout = size % 37; layout < GRADE_LAYOUTS; layout += 37) {
        grade_picture picture;
        if (grade_read_picture(input.text, input.rows, input.columns, (int)layout, 1, &picture))
            require(picture.marks >= 1 && picture.marks <= input.rows * input.columns);
    }
    free(input.text);
    return 0;
}
