# A project of its own, which builds against the installed library.
cmake_minimum_required(VERSION 3.21)
project(tictactoe-examples LANGUAGES C)

find_package(tictactoe 1 REQUIRED)

foreach(name play value)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE tictactoe::tictactoe)
endforeach()
