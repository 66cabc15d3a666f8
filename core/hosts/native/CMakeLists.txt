# What the native programs share.
add_library(native_host STATIC message.c)
target_link_libraries(native_host PUBLIC pond_api)
