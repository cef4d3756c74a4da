// One kernel for each kind of image. Each copies every pixel to `out`, without gaps.

#define X ((int)get_global_id(0))
#define Y ((int)get_global_id(1))
#define Z ((int)get_global_id(2))

#define READ(name, image_type, coordinates) \
    kernel void name(read_only image_type image, global uchar4 *out) { \
        out[(Z * get_global_size(1) + Y) * get_global_size(0) + X] = convert_uchar4(read_imageui(image, coordinates)); \
    }

READ(IMAGE1D, image1d_t, X)
READ(IMAGE1D_BUFFER, image1d_buffer_t, X)
READ(IMAGE1D_ARRAY, image1d_array_t, (int2)(X, Z))
READ(IMAGE2D, image2d_t, (int2)(X, Y))
READ(IMAGE2D_ARRAY, image2d_array_t, (int4)(X, Y, Z, 0))
READ(IMAGE3D, image3d_t, (int4)(X, Y, Z, 0))
