#include "grade/dialogue.h"

#include <string.h>

#include "grade/judge.h"
#include "grade/plan.h"
#include "grade/prompt.h"

enum { MOST_QUESTIONS = 6, MOST_PAUSES = 3, LINES_SHOWN = 100, FLOOD_LINES_SHOWN = 20 };

static void append(char text[GRADE_REPLY_LIMIT + 1], const char *more) {
    size_t length = strlen(text);
    size_t added = strnlen(more, GRADE_REPLY_LIMIT - length);
    memcpy(text + length, more, added);
    text[length + added] = '\0';
}

static bool is_waiting(const grade_grader *grader) {
    return grader->program.state == GRADE_WAITING;
}

static void take_reply(grade_grader *grader) {
    grade_program *program = &grader->program;
    grade_make_plain(program->reply, program->length);
    grade_append_quoted(&grader->transcript, "  |", program->reply,
                        program->state == GRADE_FLOODED ? FLOOD_LINES_SHOWN : LINES_SHOWN);
    append(grader->reply, "\n");
    append(grader->reply, program->reply);
    grader->verdict = grade_read_verdict(grader->reply, grader->banner, &grader->vocabulary);
}

static void type_line(grade_grader *grader, const char *line) {
    grade_append_quoted(&grader->transcript, "  >", line[0] ? line : "(Enter)", LINES_SHOWN);
    grade_program_type(&grader->program, line);
    take_reply(grader);
}

/* Knowing the players' names lets the grader read "Ann wins". */
static void answer(grade_grader *grader, const char *line) {
    if (grade_read_request(grader->program.reply) == GRADE_ASKS_NAME) {
        grade_words words;
        grade_split(line, &words);
        int player = grader->vocabulary.names[0][0] != '\0';
        if (words.count > 0 && !grade_word_in(&words, 0, "player x o"))
            memcpy(grader->vocabulary.names[player], words.words[0].text, GRADE_WORD_SIZE);
    }
    if (line[0])
        grader->questions_end = strlen(grader->reply);
    type_line(grader, line);
}

static void answer_questions(grade_grader *grader) {
    const grade_settings *settings = grader->settings;
    for (int i = 0; i < settings->before_count && is_waiting(grader); i++)
        answer(grader, settings->before[i]);
    int names = 0;
    int marks = 0;
    for (int i = 0; i < MOST_QUESTIONS && is_waiting(grader); i++) {
        grade_request request = grade_read_request(grader->program.reply);
        if (request == GRADE_ASKS_ENTER)
            answer(grader, "");
        else if (request == GRADE_ASKS_NAME && names++ < 2)
            answer(grader, grader->vocabulary.names[0][0] ? "Bob" : "Ann");
        else if (request == GRADE_ASKS_MARK && marks < 2)
            answer(grader, marks++ ? "O" : "X");
        else
            break;
    }
}

void grade_open(grade_grader *grader) {
    grade_rewind(grader, 0);
    grader->questions_end = 0;
    grader->moves.length = grader->transcript.length = 0;
    grader->moves.bytes[0] = grader->transcript.bytes[0] = '\0';
    grader->banner[0] = grader->reply[0] = grader->expected[0] = '\0';
    memset(grader->vocabulary.names, 0, sizeof grader->vocabulary.names);
    grader->names[0] = GRADE_SAYS_ONE;
    grader->names[1] = GRADE_SAYS_TWO | GRADE_SAYS_ZERO;
    grade_set_first_mark(grader, TTT_X);
    grade_program_start(&grader->program, grader->settings->command, grader->settings->timeout);
    take_reply(grader);
    answer_questions(grader);
    append(grader->banner, grader->reply);
    grader->verdict = 0;
}

static bool goes_on(const grade_grader *grader) {
    return is_waiting(grader) && !grade_announces_result(grader);
}

bool grade_type_move(grade_grader *grader, ttt_cell cell, int first, int last) {
    char move[GRADE_MOVE_SIZE];
    grade_format_move(&grader->format, grader->board, cell, '\n', move);
    grader->reply[0] = '\0';
    const char *rest = move;
    char line[GRADE_LINE_SIZE];
    for (int index = 0; index <= last && grade_next_line(&rest, line); index++) {
        if (index < first)
            continue;
        if (!goes_on(grader) && (index > first || !is_waiting(grader)))
            return false;
        grader->unprompted |= index > first && grader->program.length == 0;
        type_line(grader, line);
        for (int pauses = 0; pauses < MOST_PAUSES && goes_on(grader) &&
                             grade_read_request(grader->program.reply) == GRADE_ASKS_ENTER;
             pauses++)
            type_line(grader, "");
    }
    return true;
}

char grade_shown_mark(const grade_grader *grader, ttt_mark side) {
    return ttt_mark_char((ttt_mark)(side * grader->first_mark));
}

void grade_note_move(grade_grader *grader, ttt_cell cell, const char *remark) {
    char move[GRADE_MOVE_SIZE];
    char quoted[GRADE_MOVE_SIZE];
    grade_format_move(&grader->format, grader->board, cell, ' ', move);
    grade_quote(move, quoted, sizeof quoted);
    grade_append(&grader->moves, "%s%c %s%s", grader->moves.length ? ", " : "",
                 grade_shown_mark(grader, ttt_board_turn(grader->board)), quoted, remark);
}

void grade_set_first_mark(grade_grader *grader, ttt_mark mark) {
    grader->first_mark = mark;
    for (int side = 0; side < 2; side++) {
        grader->names[side] &= ~(unsigned)(GRADE_SAYS_X | GRADE_SAYS_O);
        grader->names[side] |= (mark == TTT_X) == (side == 0) ? GRADE_SAYS_X : GRADE_SAYS_O;
    }
}

void grade_close(grade_grader *grader) {
    grade_program_stop(&grader->program);
}
