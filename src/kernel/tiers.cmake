set(kernel_sources)
