find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(test_support STATIC unit/support.c unit/reference.c unit/alpha_beta.c unit/claims.c
  unit/certify.c)
target_link_libraries(test_support PUBLIC insider checker ${CMOCKA_LIBRARY})

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

target_sources(test_classic PRIVATE ${PROJECT_SOURCE_DIR}/apps/classic/classic.c
  ${PROJECT_SOURCE_DIR}/apps/classic/console.c)
target_link_libraries(test_certificates PRIVATE host)
target_link_libraries(test_tui PRIVATE tui)
target_sources(test_keeping PRIVATE unit/memory_storage.c)
target_link_libraries(test_keeping PRIVATE host)
target_sources(test_study PRIVATE unit/memory_storage.c)

# The tests compile these themselves; this is for the warnings and the linter.
add_library(test_props OBJECT fixtures/awkward-disk.c fixtures/lock-holder.c
  fixtures/shortages.c fixtures/solve-and-check.c fixtures/students/scanf.c)
set_source_files_properties(fixtures/shortages.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
target_link_libraries(test_props PRIVATE insider)

# The game, with a made-up language in place of the real ones.
add_custom_command(OUTPUT xx.po DEPENDS made-up-language.awk ${PROJECT_SOURCE_DIR}/po/tictactoe.pot
  COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C awk -f ${CMAKE_CURRENT_SOURCE_DIR}/made-up-language.awk
    ${PROJECT_SOURCE_DIR}/po/tictactoe.pot > xx.po
  COMMENT "" VERBATIM)
compile_catalogues(made_up.c ${CMAKE_CURRENT_BINARY_DIR}/xx.po)
add_executable(tictactoe-made-up ${PROJECT_SOURCE_DIR}/apps/cli/main.c made_up.c)
target_link_libraries(tictactoe-made-up PRIVATE cli)
