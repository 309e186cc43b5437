/* No engine loads the module unless it has SIMD, so the plain C kernels would never run. Giving
 * their table's name to this keeps them out of the link, and saves a seventh of the download. */
const void *const kernels_scalar = 0;
