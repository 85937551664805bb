#include "screen/terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "common/report.h"

/* This comes last, because it makes macros of words such as `columns`. */
#include <term.h>

/* Once asked to, a terminal sends these two "keys" around whatever is pasted. */
enum { KEY_PASTE_START = KEY_MAX + 1000, KEY_PASTE_END };
enum { PASTE_MILLISECONDS = 1000 }; /* so long a silence ends a paste whose end was lost */

static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
enum { CAUGHT_COUNT = sizeof caught / sizeof caught[0] };

enum { MOST_CLICKS = 8 }; /* curses holds no more */

static terminal_event clicks[MOST_CLICKS]; /* those not yet handed out, with the oldest on top */
static int click_count;

static SCREEN *screen;
static struct sigaction usual_actions[CAUGHT_COUNT];
static sigset_t usual_mask;
static volatile sig_atomic_t end_signal, suspend_asked;

static void note_signal(int number) {
    if (number == SIGTSTP)
        suspend_asked = 1;
    else
        end_signal = number;
}

/* The signals stay blocked except in terminal_read, so that none can slip in between a look at
 * the flags and the wait. Curses has its own handler for SIGWINCH. */
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGWINCH);
    for (int i = 0; i < CAUGHT_COUNT; i++)
        sigaddset(&action.sa_mask, caught[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &usual_mask);
    for (int i = 0; i < CAUGHT_COUNT; i++) {
        sigaction(caught[i], NULL, &usual_actions[i]);
        if (usual_actions[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, NULL);
    }
}

static void release_signals(void) {
    for (int i = 0; i < CAUGHT_COUNT; i++)
        sigaction(caught[i], &usual_actions[i], NULL);
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

static void admit_signals(void) {
    sigset_t blocked;
    sigprocmask(SIG_SETMASK, &usual_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

static bool can_move_cursor(void) {
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return false;
    bool can = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can;
}

static void bracket_pastes(bool on) {
    fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
    if (fflush(stdout) != 0)
        clearerr(stdout); /* a terminal that has gone away is no failure of the game's */
}

bool terminal_open(void) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        report("the full-screen game needs a terminal; leave out --full-screen to play by lines");
        return false;
    }
    if (!can_move_cursor()) {
        const char *name = getenv("TERM");
        report("the full-screen game cannot draw on a terminal of type \"%s\"; set TERM, or leave "
               "out --full-screen",
               name ? name : "");
        return false;
    }
    setlocale(LC_CTYPE, "");
    setenv("ESCDELAY", "100", false); /* how many milliseconds Esc waits to become an arrow key */
    fflush(stdout);
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        release_signals();
        report("out of memory");
        return false;
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    define_key("\033[200~", KEY_PASTE_START);
    define_key("\033[201~", KEY_PASTE_END);
    bracket_pastes(true);
    return true;
}

int terminal_close(void) {
    bracket_pastes(false);
    endwin();
    delscreen(screen);
    release_signals();
    return end_signal;
}

/* While the game is stopped the signals act as usual, so the shell can still end it. */
static void suspend(void) {
    suspend_asked = 0;
    bracket_pastes(false);
    endwin();
    release_signals();
    raise(SIGTSTP);
    tcdrain(STDOUT_FILENO); /* after `bg`, this stops the game again until it has the terminal */
    catch_signals();
    def_shell_mode();
    refresh();
    bracket_pastes(true);
}

static void skip_paste(void) {
    timeout(PASTE_MILLISECONDS);
    int key;
    do
        key = getch();
    while (key != KEY_PASTE_END && key != ERR);
    nodelay(stdscr, true);
}

/* Curses gives one KEY_MOUSE for all the clicks that came together, and then the newest first. */
static void stack_clicks(void) {
    for (MEVENT mouse; click_count < MOST_CLICKS && getmouse(&mouse) == OK;)
        if (mouse.bstate & BUTTON1_PRESSED)
            clicks[click_count++] =
                (terminal_event){.kind = EVENT_CLICK, .y = mouse.y, .x = mouse.x};
}

/* An event that has already happened, or EVENT_NONE. */
static terminal_event take_event(void) {
    admit_signals();
    if (end_signal)
        return (terminal_event){.kind = EVENT_END};
    if (suspend_asked) {
        suspend();
        return (terminal_event){.kind = EVENT_REDRAW};
    }
    for (int key; click_count == 0 && (key = getch()) != ERR;) {
        if (key == '\f') /* Ctrl-L */
            clearok(curscr, true);
        if (key == '\f' || key == KEY_RESIZE)
            return (terminal_event){.kind = EVENT_REDRAW};
        if (key == KEY_PASTE_START) {
            skip_paste();
            return (terminal_event){.kind = EVENT_PASTE};
        }
        if (key != KEY_MOUSE)
            return (terminal_event){.kind = EVENT_KEY, .key = key};
        stack_clicks();
    }
    if (click_count > 0)
        return clicks[--click_count];
    /* A hang-up need not bring a signal, but it leaves something that is no longer a terminal. */
    return (terminal_event){.kind = isatty(STDIN_FILENO) ? EVENT_NONE : EVENT_END};
}

terminal_event terminal_read(int milliseconds) {
    terminal_event event = take_event();
    if (event.kind != EVENT_NONE || milliseconds == 0)
        return event;
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    pselect(STDIN_FILENO + 1, &input, NULL, NULL, milliseconds == WAIT_FOR_EVER ? NULL : &limit,
            &usual_mask);
    return take_event();
}
