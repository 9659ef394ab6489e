//! The few vector instructions that the network needs: AVX2 on an x86-64 that has it, and else
//! whatever the program was compiled for. Compilers do not find them in plain loops.

use bytemuck::{Pod, cast};
use wide::{i16x16, i32x8};

/// A set of instructions. Having a value of it shows that the machine has them.
pub trait Simd: Copy {
    /// Sixteen `i16`, or eight `i32` where they are sums.
    type Vector: Pod;

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds two neighbouring products to each sum.
    fn add_products(self, sums: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn total(self, sums: Self::Vector) -> i32;
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Vector = i16x16;

    #[inline(always)]
    fn add(self, a: i16x16, b: i16x16) -> i16x16 {
        a + b
    }

    #[inline(always)]
    fn sub(self, a: i16x16, b: i16x16) -> i16x16 {
        a - b
    }

    #[inline(always)]
    fn max(self, a: i16x16, b: i16x16) -> i16x16 {
        a.max(b)
    }

    #[inline(always)]
    fn and(self, a: i16x16, b: i16x16) -> i16x16 {
        a & b
    }

    #[inline(always)]
    fn add_products(self, sums: i16x16, a: i16x16, b: i16x16) -> i16x16 {
        cast(cast::<_, i32x8>(sums) + a.dot(b))
    }

    #[inline(always)]
    fn total(self, sums: i16x16) -> i32 {
        cast::<_, i32x8>(sums).reduce_add()
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use pulp::x86::V3;
    use std::arch::x86_64::__m256i;

    impl super::Simd for V3 {
        type Vector = __m256i;

        #[inline(always)]
        fn add(self, a: __m256i, b: __m256i) -> __m256i {
            self.avx2._mm256_add_epi16(a, b)
        }

        #[inline(always)]
        fn sub(self, a: __m256i, b: __m256i) -> __m256i {
            self.avx2._mm256_sub_epi16(a, b)
        }

        #[inline(always)]
        fn max(self, a: __m256i, b: __m256i) -> __m256i {
            self.avx2._mm256_max_epi16(a, b)
        }

        #[inline(always)]
        fn and(self, a: __m256i, b: __m256i) -> __m256i {
            self.avx2._mm256_and_si256(a, b)
        }

        #[inline(always)]
        fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            self.avx2._mm256_add_epi32(sums, self.avx2._mm256_madd_epi16(a, b))
        }

        #[inline(always)]
        fn total(self, sums: __m256i) -> i32 {
            let ([low, high], sse2) = (bytemuck::cast::<_, [_; 2]>(sums), self.sse2);
            let four = sse2._mm_add_epi32(low, high);
            let two = sse2._mm_add_epi32(four, sse2._mm_unpackhi_epi64(four, four));
            sse2._mm_cvtsi128_si32(sse2._mm_add_epi32(two, sse2._mm_shuffle_epi32::<1>(two)))
        }
    }
}

/// Evaluates the expression with the machine's best `Simd`. What is inlined into it is compiled for
/// those instructions too.
macro_rules! with_simd {
    (|$simd:ident| $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match pulp::x86::V3::try_new() {
            Some($simd) => $crate::search::engine::simd::vectorized(
                $simd,
                #[inline(always)]
                || $work,
            ),
            None => $crate::search::engine::simd::out_of_line(|$simd| $work),
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = {
            let $simd = $crate::search::engine::simd::Portable;
            $work
        };
        result
    }};
}
pub(super) use with_simd;

/// The bound makes the closure a plain `FnOnce`. Any other is called through a shim, which is
/// compiled without AVX2 and is five times as slow.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn vectorized<T>(simd: pulp::x86::V3, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}

/// Keeps the code for older machines out of the way.
#[cfg(target_arch = "x86_64")]
#[cold]
#[inline(never)]
pub fn out_of_line<T>(work: impl FnOnce(Portable) -> T) -> T {
    work(Portable)
}

/// Starts to bring a value into the cache, where there is an instruction for that.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V3::try_new() {
        simd.sse
            ._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(_value).cast());
    }
}
