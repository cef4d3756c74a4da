/* glibc's and musl's headers include this one. Reached through an include directory such as /usr/include, they would
   define the host's types for another target, without any error. */
#error "this header belongs to the host's C library, which does not describe the target: give the target a sysroot"
