/* LWC_ARCHITECTURE_NAME is defined where assembly for the `architecture` of that name can run. */
#ifndef LWC_ASSEMBLY_ARCHITECTURE_H
#define LWC_ASSEMBLY_ARCHITECTURE_H

/* An ATmega of 16 KB or more. clang does not say what its chip has. */
#if defined(__AVR__) && \
    (defined(__clang__) || (defined(__AVR_HAVE_MUL__) && defined(__AVR_HAVE_JMP_CALL__)))
#define LWC_ARCHITECTURE_AVR
#endif

#if defined(__ARM_ARCH_PROFILE) && !defined(__ARM_BIG_ENDIAN)
#if __ARM_ARCH_PROFILE == 'M'
#define LWC_ARCHITECTURE_ARMV6M
#endif
#endif

#if defined(__XTENSA_CALL0_ABI__) && defined(__XTENSA_EL__)
#define LWC_ARCHITECTURE_LX106
#endif

#endif
