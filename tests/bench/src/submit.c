/* Stands for a driver's entry point. It is compiled apart, so Rust must build the structs in full. */

#include <stddef.h>
#include <string.h>

enum { TEXTURE_SIZE = 104, BLOCK_SIZE = 28 };

/* Copies the structs into a blank record. Later calls return at once, so that C adds little to the figures. */
void submit(const void *texture, const void *blocks, size_t count, unsigned char *record)
{
    if (record[0] == 0) {
        memcpy(record, texture, TEXTURE_SIZE);
        memcpy(record + TEXTURE_SIZE, blocks, count * BLOCK_SIZE);
    }
}

struct link {
    unsigned tag;
    const struct link *next;
};

/* Writes the tag of each struct of a chain into a blank record. Later calls return at once, as above. */
void list_tags(const struct link *chain, unsigned char *record)
{
    if (record[0] == 0) {
        for (; chain != NULL; chain = chain->next) {
            *record++ = (unsigned char)chain->tag;
        }
    }
}
