add_executable(pond-headless headless.c reference_glsl.c)
target_link_libraries(pond-headless native_host EGL)
