#include "tinyjambu_armv6m.h"

#include "tinyjambu_permute_armv6m.h"

#define PERMUTE lwc_tinyjambu_permute_armv6m
#include "tinyjambu_mode.h"

DEFINE_ALL_TINYJAMBU(_armv6m)
