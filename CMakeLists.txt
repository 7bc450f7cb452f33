cmake_minimum_required(VERSION 3.21)

file(STRINGS include/tictactoe/tictactoe.h version_line REGEX "define TTT_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tictactoe VERSION ${version} LANGUAGES C
  DESCRIPTION "Tic-tac-toe from 3x3 to 15x15, with a coach and a solver")

option(TTT_CURSES "Build the full-screen game where ncursesw is found" ON)
option(TTT_TESTS "Build the unit tests (needs cmocka)" OFF)
option(TTT_FUZZ "Build the fuzz targets with libFuzzer (needs clang)" OFF)
option(TTT_BENCH "Build the benchmark" OFF)
option(TTT_WERROR "Stop at a warning; the presets turn this on where CI is set" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wvla)
if(TTT_WERROR)
  add_compile_options(-Werror)
endif()

# A folder is a unit: a new file in one needs no change here.
function(sources_in variable)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

sources_in(library_sources src)
add_library(tictactoe STATIC ${library_sources})
target_include_directories(tictactoe PRIVATE src
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tictactoe PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Linked from the archive's objects, so that nothing is compiled twice.
add_library(shared SHARED $<TARGET_OBJECTS:tictactoe>)
add_dependencies(shared tictactoe)
set_target_properties(shared PROPERTIES OUTPUT_NAME tictactoe LINKER_LANGUAGE C
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(posix INTERFACE)
# Under -std=c11 these C libraries hide POSIX until asked. macOS and the BSDs show everything, and
# take the same request as an order to hide the rest, SIGWINCH included.
if(NOT APPLE AND NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly")
  target_compile_definitions(posix INTERFACE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
endif()

# What the project's own programs build on: the library with its inner headers, and POSIX.
add_library(insider INTERFACE)
target_include_directories(insider INTERFACE src apps)
target_link_libraries(insider INTERFACE tictactoe posix)

add_subdirectory(apps/check)
add_subdirectory(apps/classic)
add_subdirectory(apps/mark)

# Makes the C file `output` of the catalogues that follow.
function(compile_catalogues output)
  add_custom_command(OUTPUT ${output} DEPENDS ${PROJECT_SOURCE_DIR}/po/compile.awk ${ARGN}
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C awk -f ${PROJECT_SOURCE_DIR}/po/compile.awk ${ARGN} > ${output}
    COMMENT "" VERBATIM)
endfunction()

file(GLOB catalogues CONFIGURE_DEPENDS po/*.po)
compile_catalogues(languages.c ${catalogues})
sources_in(host_sources apps/host)
add_library(host STATIC ${host_sources} ${PROJECT_BINARY_DIR}/languages.c)
find_package(Threads REQUIRED)
target_link_libraries(host PUBLIC insider Threads::Threads)

# All but main, so that the fuzz targets can reach the readers.
sources_in(cli_sources apps/cli)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
add_library(cli STATIC ${cli_sources})
find_path(JANSSON_HEADERS jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_path(CSV_HEADERS csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(Iconv REQUIRED)
target_include_directories(cli SYSTEM PRIVATE ${JANSSON_HEADERS} ${CSV_HEADERS})
target_link_libraries(cli PUBLIC host Iconv::Iconv PRIVATE ${JANSSON_LIBRARY} ${CSV_LIBRARY})

add_executable(game apps/cli/main.c)
set_target_properties(game PROPERTIES OUTPUT_NAME tictactoe)
target_link_libraries(game PRIVATE cli)
# Under this name the program speaks the Gomocup protocol.
add_custom_command(TARGET game POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink tictactoe ${PROJECT_BINARY_DIR}/pbrain-tictactoe)

if(TTT_CURSES)
  find_path(CURSES_HEADERS curses.h PATH_SUFFIXES ncursesw)
  find_library(CURSES_LIBRARY ncursesw)
  find_library(TERMINFO_LIBRARY NAMES tinfow tinfo ncursesw)
endif()
if(TTT_CURSES AND CURSES_HEADERS AND CURSES_LIBRARY)
  sources_in(tui_sources apps/tui)
  add_library(tui STATIC ${tui_sources})
  target_include_directories(tui SYSTEM PRIVATE ${CURSES_HEADERS})
  target_compile_definitions(tui INTERFACE WITH_CURSES PRIVATE NCURSES_WIDECHAR=1)
  target_link_libraries(tui PUBLIC host ${CURSES_LIBRARY} ${TERMINFO_LIBRARY})
  target_link_libraries(cli PRIVATE tui)
elseif(TTT_CURSES)
  message(NOTICE "No ncursesw (libncurses-dev): building without the full-screen game")
endif()

add_subdirectory(apps/server)
add_subdirectory(packaging)

if(TTT_TESTS)
  # These have builds of their own; this is for the warnings and the linter.
  sources_in(other_sources apps/web/wasm apps/mark/probes apps/starter examples)
  set_source_files_properties(apps/starter/tictactoe.c PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter)
  add_library(built_elsewhere OBJECT ${other_sources})
  target_link_libraries(built_elsewhere PRIVATE insider)

  enable_testing()
  add_subdirectory(tests)
endif()
if(TTT_TESTS OR TTT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TTT_BENCH)
  add_subdirectory(bench)
  add_subdirectory(tools/train)
endif()
