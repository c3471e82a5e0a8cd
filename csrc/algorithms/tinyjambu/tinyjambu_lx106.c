#include "tinyjambu_lx106.h"

#include "tinyjambu_permute_lx106.h"

#define PERMUTE lwc_tinyjambu_permute_lx106
#include "tinyjambu_mode.h"

DEFINE_ALL_TINYJAMBU(_lx106)
