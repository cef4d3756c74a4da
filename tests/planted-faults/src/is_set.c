/* Branches on a byte, so that only a sanitizer inside the C code can object to it. */
int is_set(const volatile unsigned char *byte) {
    if (*byte) return 1;
    return 0;
}
