//! Vectors of 32 small numbers, worked on with whichever vector instructions the processor has.
//!
//! Everything here is inlined, because only the caller is compiled for those instructions.

use pulp::Simd;

pub(super) const LANE_BITS: usize = 5;
pub(super) const LANES: usize = 1 << LANE_BITS;

/// A signed number, and how a register full of them is worked on.
pub(super) trait Lane: Copy + Ord + Sync + From<i16> + Into<i32> {
    type Register<S: Simd>: Copy;

    fn registers<S: Simd>(lanes: &[Self]) -> &[Self::Register<S>];
    fn registers_mut<S: Simd>(lanes: &mut [Self]) -> &mut [Self::Register<S>];
    fn sum<S: Simd>(simd: S, a: Self::Register<S>, b: Self::Register<S>) -> Self::Register<S>;
    fn difference<S: Simd>(
        simd: S,
        a: Self::Register<S>,
        b: Self::Register<S>,
    ) -> Self::Register<S>;
    fn larger<S: Simd>(simd: S, a: Self::Register<S>, b: Self::Register<S>) -> Self::Register<S>;
}

macro_rules! lane {
    ($number:ty, $register:ident, $view:ident, $view_mut:ident, $add:ident, $sub:ident, $max:ident) => {
        impl Lane for $number {
            type Register<S: Simd> = S::$register;

            #[inline(always)]
            fn registers<S: Simd>(lanes: &[Self]) -> &[S::$register] {
                S::$view(lanes).0
            }

            #[inline(always)]
            fn registers_mut<S: Simd>(lanes: &mut [Self]) -> &mut [S::$register] {
                S::$view_mut(lanes).0
            }

            #[inline(always)]
            fn sum<S: Simd>(simd: S, a: S::$register, b: S::$register) -> S::$register {
                simd.$add(a, b)
            }

            #[inline(always)]
            fn difference<S: Simd>(simd: S, a: S::$register, b: S::$register) -> S::$register {
                simd.$sub(a, b)
            }

            #[inline(always)]
            fn larger<S: Simd>(simd: S, a: S::$register, b: S::$register) -> S::$register {
                simd.$max(a, b)
            }
        }
    };
}

lane!(i16, i16s, as_simd_i16s, as_mut_simd_i16s, add_i16s, sub_i16s, max_i16s);
lane!(i32, i32s, as_simd_i32s, as_mut_simd_i32s, add_i32s, sub_i32s, max_i32s);

/// A whole number of registers on every processor, so a view as registers leaves nothing over.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<L>(pub [L; LANES]);

impl<L: Lane> Lanes<L> {
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        for (own, other) in L::registers_mut(&mut self.0).iter_mut().zip(L::registers(&other.0)) {
            *own = L::sum(simd, *own, *other);
        }
    }

    #[inline(always)]
    pub fn raise_to<S: Simd>(&mut self, simd: S, other: &Self) {
        for (own, other) in L::registers_mut(&mut self.0).iter_mut().zip(L::registers(&other.0)) {
            *own = L::larger(simd, *own, *other);
        }
    }

    #[inline(always)]
    pub fn greatest(&self) -> i32 {
        let mut top = self.0[0];
        for value in self.0 {
            top = top.max(value);
        }
        top.into()
    }
}

/// The Walsh–Hadamard transform of each lane, across a power of two of vectors.
#[inline(always)]
pub(super) fn hadamard<S: Simd, L: Lane>(simd: S, block: &mut [Lanes<L>]) {
    // Memory is slower than arithmetic, so a pass does up to three levels in registers.
    let mut stride = 1;
    while stride < block.len() {
        match block.len() / stride {
            2 => pass::<S, L, 2>(simd, block, stride),
            4 => pass::<S, L, 4>(simd, block, stride),
            _ => pass::<S, L, 8>(simd, block, stride),
        }
        stride *= 8;
    }
}

/// Transforms each `N` vectors that lie `stride` apart.
#[inline(always)]
fn pass<S: Simd, L: Lane, const N: usize>(simd: S, block: &mut [Lanes<L>], stride: usize) {
    for run in block.chunks_exact_mut(N * stride) {
        for first in 0..stride {
            for part in 0..L::registers::<S>(&run[first].0).len() {
                let mut held = [L::registers::<S>(&run[first].0)[part]; N];
                for (place, register) in held.iter_mut().enumerate() {
                    *register = L::registers(&run[first + place * stride].0)[part];
                }
                for level in 0..N.ilog2() {
                    for low in 0..N {
                        let high = low | 1 << level;
                        if high != low {
                            let a = held[low];
                            let b = held[high];
                            (held[low], held[high]) =
                                (L::sum(simd, a, b), L::difference(simd, a, b));
                        }
                    }
                }
                for (place, register) in held.into_iter().enumerate() {
                    L::registers_mut(&mut run[first + place * stride].0)[part] = register;
                }
            }
        }
    }
}
