# For the whole project's build. On its own, this folder needs only `cc *.c`.
include(GNUInstallDirs)

# All but main, so that the tests and the fuzz target can reach it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(checker STATIC ${sources})
add_executable(tictactoe-check main.c)
target_link_libraries(tictactoe-check PRIVATE checker)
install(TARGETS tictactoe-check)
