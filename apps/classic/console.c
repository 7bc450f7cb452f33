/* We read whole lines rather than call scanf("%d"), which would take "5x" for 5, and would trip
 * over the same "a" for ever. */
#include "console.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ISO C cannot tell a keyboard from a file. isatty(0) asks the system about standard input. */
#if defined(_WIN32)
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

enum { LONGEST_LINE = 64 * 1024, ENDLESS_LINE = 256 * 1024 * 1024 };

_Noreturn void quit(const char *reason)
{
    fflush(stdout);
    fprintf(stderr, "tictactoe-classic: %s\n", reason);
    exit(EXIT_FAILURE);
}

void flushOutput(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        quit("cannot write to standard output");
}

/* Reads a line to its very end, so that no part of it is left to answer the next question.
 * Returns false if it was too long to keep. */
static bool readLine(char line[LONGEST_LINE + 1])
{
    size_t length = 0;
    int c = getchar();
    for (; c != '\n' && c != EOF; c = getchar()) {
        if (length < LONGEST_LINE)
            line[length] = (char)(c == '\0' ? '?' : c); /* a zero would cut the string short */
        if (++length == ENDLESS_LINE)
            quit("the input has no line ends");
    }
    if (ferror(stdin))
        quit("cannot read standard input");
    if (c == EOF && length == 0) {
        putchar('\n');
        quit("the input ended before the game did");
    }
    line[length <= LONGEST_LINE ? length : 0] = '\0';
    return length <= LONGEST_LINE;
}

/* Drops the spaces around an answer, and the invisible mark that some editors start a file with. */
static char *trim(char *text)
{
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* A terminal shows what is typed. For piped input we do it, so that the game reads the same. */
static void echo(const char *answer)
{
    if (isatty(0))
        return;
    for (; *answer != '\0'; answer++)
        putchar(isprint((unsigned char)*answer) ? *answer : '?');
    putchar('\n');
}

/* Returns the answer, which stays valid until the next question. */
static const char *ask(const char *question)
{
    static char line[LONGEST_LINE + 1];
    for (;;) {
        printf("%s", question);
        flushOutput();
        bool fits = readLine(line);
        const char *answer = trim(line);
        echo(answer);
        if (fits)
            return answer;
        printf("That line is too long.\n");
    }
}

/* Is the answer this lower-case word, in small letters or capitals? */
static bool isWord(const char *answer, const char *word)
{
    while (*word != '\0' && tolower((unsigned char)*answer) == *word) {
        answer++;
        word++;
    }
    return *answer == '\0' && *word == '\0';
}

bool askYesOrNo(const char *question)
{
    for (;;) {
        const char *answer = ask(question);
        if (isWord(answer, "yes") || isWord(answer, "y"))
            return true;
        if (isWord(answer, "no") || isWord(answer, "n"))
            return false;
        printf("Please answer yes or no.\n");
    }
}

long askNumber(const char *question)
{
    for (;;) {
        const char *answer = ask(question);
        char *rest = NULL;
        long number = strtol(answer, &rest, 10);
        if (rest != answer && *rest == '\0')
            return number;
        printf("That is not one whole number.\n");
    }
}
