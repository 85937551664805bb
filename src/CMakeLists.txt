# libttt, static (ttt::ttt) and shared (ttt::shared), from one set of objects.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ttt_objects OBJECT ${sources})
target_include_directories(ttt_objects PRIVATE . ../include)
set_target_properties(ttt_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_compile_options(ttt_objects PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

function(add_ttt_library target kind name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:ttt_objects>)
  add_library(ttt::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ttt EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

add_ttt_library(ttt_static STATIC ttt)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  add_ttt_library(ttt_shared SHARED shared)
  set_target_properties(ttt_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
