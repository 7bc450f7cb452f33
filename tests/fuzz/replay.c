/* Stands in for libFuzzer: runs a target on each file named, and on every start of it. */
#include <stdio.h>

#include "fuzz.h"

int main(int argc, char **argv)
{
    static uint8_t data[8192];
    for (int arg = 1; arg < argc; arg++) {
        FILE *file = fopen(argv[arg], "rb");
        REQUIRE(file);
        size_t size = fread(data, 1, sizeof data, file);
        REQUIRE(feof(file) && fclose(file) == 0);
        for (size_t length = 0; length <= size; length++)
            LLVMFuzzerTestOneInput(data, length);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
