// A generator's state stays on the device, so it is only ever pointed to.
typedef struct curandStateXORWOW curandState, curandState_t, curandStateXORWOW_t;
typedef struct curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;
