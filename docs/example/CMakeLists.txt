cmake_minimum_required(VERSION 4.4)
project(Outpost LANGUAGES CXX)

find_package(Voxplan 0.1 REQUIRED)

add_executable(outpost main.cpp)
target_link_libraries(outpost PRIVATE Voxplan::Voxplan)
