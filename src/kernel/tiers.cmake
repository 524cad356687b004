# Sets kernel_sources: tier.h compiled once for each instruction set of the target.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" UUIDKIT_TARGET_X86_64)
check_symbol_exists(__AARCH64EL__ "" UUIDKIT_TARGET_AARCH64)

set(kernel_sources kernel/select.c)

# The kernels are templates, which are only fast once unrolled.
function(uuidkit_add_tier name)
  set(kernel_sources ${kernel_sources} kernel/${name}.c PARENT_SCOPE)
  set_source_files_properties(kernel/${name}.c PROPERTIES
    COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>;${ARGN}")
endfunction()

uuidkit_add_tier(portable)
if(UUIDKIT_TARGET_X86_64)
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt -msha)
  uuidkit_add_tier(avx2 ${avx2_flags})
  uuidkit_add_tier(avx512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi
                   -mprefer-vector-width=512)
elseif(UUIDKIT_TARGET_AARCH64)
  uuidkit_add_tier(neon)
endif()
