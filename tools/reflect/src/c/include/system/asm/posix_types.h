/* Where each architecture departs from the kernel's generic types. The macro tells the generic header so. */
#pragma once

#if defined(__i386__) || defined(__arm__)
typedef unsigned short __kernel_mode_t;
#define __kernel_mode_t __kernel_mode_t
typedef unsigned short __kernel_ipc_pid_t;
#define __kernel_ipc_pid_t __kernel_ipc_pid_t
typedef unsigned short __kernel_uid_t;
#define __kernel_uid_t __kernel_uid_t
typedef unsigned short __kernel_gid_t;
#define __kernel_gid_t __kernel_gid_t
typedef unsigned short __kernel_old_dev_t;
#define __kernel_old_dev_t __kernel_old_dev_t
#elif defined(__x86_64__)
typedef unsigned short __kernel_old_uid_t;
#define __kernel_old_uid_t __kernel_old_uid_t
typedef unsigned short __kernel_old_gid_t;
#define __kernel_old_gid_t __kernel_old_gid_t
typedef unsigned long __kernel_old_dev_t;
#define __kernel_old_dev_t __kernel_old_dev_t
#ifdef __ILP32__
typedef long long __kernel_long_t;
#define __kernel_long_t __kernel_long_t
typedef unsigned long long __kernel_ulong_t;
#define __kernel_ulong_t __kernel_ulong_t
#endif
#elif defined(__aarch64__)
typedef unsigned short __kernel_old_uid_t;
#define __kernel_old_uid_t __kernel_old_uid_t
typedef unsigned short __kernel_old_gid_t;
#define __kernel_old_gid_t __kernel_old_gid_t
#elif defined(__powerpc64__)
typedef unsigned long __kernel_old_dev_t;
#define __kernel_old_dev_t __kernel_old_dev_t
#elif defined(__powerpc__)
typedef short __kernel_ipc_pid_t;
#define __kernel_ipc_pid_t __kernel_ipc_pid_t
#elif !defined(__riscv) && !defined(__loongarch__)
#error "the kernel's types are not known for this architecture: give the target a sysroot"
#endif

#include <asm-generic/posix_types.h>
