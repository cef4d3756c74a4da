/* The types of the Windows API that vendors' headers use in their structs. */
#ifndef _WINDOWS_
#define _WINDOWS_

#ifndef _WIN32
#error "windows.h is for Windows targets"
#endif

#include <stdarg.h>
#include <stddef.h>

#define WINAPI __stdcall
#define WINAPIV __cdecl
#define APIENTRY __stdcall
#define CALLBACK __stdcall
#define NTAPI __stdcall
#define STDMETHODCALLTYPE __stdcall
#define WINGDIAPI
#define CONST const
#define VOID void
#define FALSE 0
#define TRUE 1
#define MAX_PATH 260
#define ANYSIZE_ARRAY 1

#define _In_
#define _In_opt_
#define _Inout_
#define _Inout_opt_
#define _Out_
#define _Out_opt_

typedef char CHAR, *PSTR, *LPSTR;
typedef const char *PCSTR, *LPCSTR;
typedef wchar_t WCHAR, *PWSTR, *LPWSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef signed char INT8;
typedef unsigned char BYTE, UCHAR, UINT8, BOOLEAN, *PBYTE, *LPBYTE;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16;
typedef int BOOL, INT, INT32, LONG32;
typedef unsigned int UINT, UINT32, ULONG32, DWORD32;
typedef long LONG, HRESULT, *PLONG;
typedef unsigned long DWORD, ULONG, COLORREF, *PDWORD, *LPDWORD, *PULONG;
typedef long long LONGLONG, INT64, LONG64;
typedef unsigned long long ULONGLONG, UINT64, ULONG64, DWORD64, DWORDLONG;
typedef float FLOAT;
typedef void *HANDLE, *PVOID, *LPVOID, **PHANDLE;
typedef const void *LPCVOID;

#ifdef _WIN64
typedef long long INT_PTR, LONG_PTR;
typedef unsigned long long UINT_PTR, ULONG_PTR;
#else
typedef int INT_PTR;
typedef long LONG_PTR;
typedef unsigned int UINT_PTR;
typedef unsigned long ULONG_PTR;
#endif
typedef ULONG_PTR SIZE_T, DWORD_PTR;
typedef LONG_PTR SSIZE_T, LPARAM, LRESULT;
typedef UINT_PTR WPARAM;

#define DECLARE_HANDLE(name) typedef struct name##__ *name
DECLARE_HANDLE(HDC);
DECLARE_HANDLE(HGLRC);
DECLARE_HANDLE(HINSTANCE);
DECLARE_HANDLE(HKEY);
DECLARE_HANDLE(HMONITOR);
DECLARE_HANDLE(HWND);
typedef HINSTANCE HMODULE;

#ifndef GUID_DEFINED
#define GUID_DEFINED
typedef struct _GUID {
    unsigned long Data1;
    unsigned short Data2, Data3;
    unsigned char Data4[8];
} GUID;
#endif
typedef GUID IID, CLSID, *LPGUID;

typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagSIZE { LONG cx, cy; } SIZE;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *LPRECT;
typedef struct _LUID { DWORD LowPart; LONG HighPart; } LUID;
typedef struct _FILETIME { DWORD dwLowDateTime, dwHighDateTime; } FILETIME;

typedef union _LARGE_INTEGER {
    struct { DWORD LowPart; LONG HighPart; };
    struct { DWORD LowPart; LONG HighPart; } u;
    LONGLONG QuadPart;
} LARGE_INTEGER;

typedef union _ULARGE_INTEGER {
    struct { DWORD LowPart, HighPart; };
    struct { DWORD LowPart, HighPart; } u;
    ULONGLONG QuadPart;
} ULARGE_INTEGER;

typedef struct _SECURITY_ATTRIBUTES {
    DWORD nLength;
    LPVOID lpSecurityDescriptor;
    BOOL bInheritHandle;
} SECURITY_ATTRIBUTES, *LPSECURITY_ATTRIBUTES;

typedef struct IUnknown IUnknown;

#endif
