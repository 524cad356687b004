if(UUIDKIT_SANITIZE)
  set(flags -fsanitize=${UUIDKIT_SANITIZE} -fno-sanitize-recover=all)
endif()
add_test(NAME project.doc_examples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/doc-examples
  $<TARGET_FILE:uuidkit_static> ${CMAKE_C_COMPILER}
  ${flags})

# Sanitizers add symbols and libraries of their own.
if(UUIDKIT_SANITIZE)
  return()
endif()
if(TARGET uuidkit_command)
  set(command_objects $<TARGET_OBJECTS:uuidkit_cli> $<TARGET_OBJECTS:uuidkit_command>)
endif()
foreach(name IN ITEMS interface layers)
  add_test(NAME project.${name} COMMAND env SOURCE=${PROJECT_SOURCE_DIR} CC=${CMAKE_C_COMPILER}
    STATIC=$<TARGET_FILE:uuidkit_static> SHARED=$<TARGET_FILE:uuidkit_shared>
    "OBJECTS=$<JOIN:$<TARGET_OBJECTS:uuidkit_static>;$<TARGET_OBJECTS:uuidkit_tiers>,:>"
    "COMMAND_OBJECTS=$<JOIN:${command_objects},:>"
    bats ${CMAKE_CURRENT_SOURCE_DIR}/${name}.bats)
endforeach()
