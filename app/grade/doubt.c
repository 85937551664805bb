#include "grade/doubt.h"

#include <string.h>

#include "grade/judge.h"
#include "grade/report.h"

static const char NO_RESULT[] = "the game is has over end ends ended of finished";

void grade_clear_doubts(grade_grader *grader) {
    memset(&grader->lexicon, 0, sizeof grader->lexicon);
    memset(grader->doubts, 0, sizeof grader->doubts);
    grade_lexicon_add(&grader->lexicon, NO_RESULT);
}

/* A computer's wins are kept apart from the person's, whichever mark it has in this game. */
static grade_doubt *doubt_for(grade_grader *grader, ttt_status result) {
    if (result == TTT_TIE)
        return &grader->doubts[GRADE_TIE_PATTERN];
    unsigned winner = grader->names[result == TTT_O_WINS];
    bool other = winner & (grader->settings->computer ? GRADE_SAYS_COMPUTER : GRADE_SAYS_O);
    return &grader->doubts[other ? GRADE_O_PATTERN : GRADE_X_PATTERN];
}

void grade_hear(grade_grader *grader) {
    const grade_program *program = &grader->program;
    ttt_status status = ttt_board_status(grader->board);
    bool waits = program->state == GRADE_WAITING;
    bool understood = grade_announces_result(grader) || grade_announces(grader, TTT_TIE);
    grade_lexicon_add(&grader->lexicon, grader->banner);
    if (understood || (status == TTT_NOT_FINISHED && waits))
        grade_lexicon_add(&grader->lexicon, grader->reply);
    if (status == TTT_NOT_FINISHED)
        return;
    grade_doubt *doubt = doubt_for(grader, status);
    doubt->understood |= understood;
    bool orderly = waits || (program->state == GRADE_ENDED && program->status == 0);
    if (orderly && !grade_lexicon_lacks(&grader->lexicon, doubt->reply)) {
        memcpy(doubt->reply, grader->reply, strlen(grader->reply) + 1);
        doubt->transcript = grader->transcript;
    }
}

/* Where the options give the words for a result, no others count. */
void grade_settle_doubts(grade_grader *grader) {
    const regex_t *const *given = grader->settings->patterns;
    for (int i = 0; i < GRADE_PATTERNS; i++) {
        const grade_doubt *doubt = &grader->doubts[i];
        bool tie = i == GRADE_TIE_PATTERN;
        bool told = tie ? given[i] != NULL : given[GRADE_X_PATTERN] && given[GRADE_O_PATTERN];
        if (told || doubt->understood || !grade_lexicon_lacks(&grader->lexicon, doubt->reply))
            continue;
        grader->transcript = doubt->transcript;
        if (tie)
            grade_give_up(grader, "its words after a tie may announce one, but could not be read",
                          "Give its words for a tie with --tie. If it has none, give --tie tie.");
        else
            grade_give_up_on_winner(grader);
    }
}
