#include "tinyjambu_avr.h"

#include "tinyjambu_permute_avr.h"

#define PERMUTE lwc_tinyjambu_permute_avr
#include "tinyjambu_mode.h"

DEFINE_ALL_TINYJAMBU(_avr)
