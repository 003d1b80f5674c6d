//! A coset over 𝔽₂, seen entry by entry.
//!
//! A *choice* has a bit for each generator that is added. An entry's *signature* has a bit for each
//! generator that contains it. A choice's *value* is the entries that it leaves 0, less those that
//! it leaves 1, so the lightest vector has the greatest value.

use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use crate::algebra::{Generator, Vector};

pub(super) fn parity(bits: u64) -> bool {
    bits.count_ones() % 2 == 1
}

/// The sum of the members of `basis` that the bits of `choice` pick.
pub(super) fn combine(basis: &[u64], choice: u64) -> u64 {
    basis
        .iter()
        .enumerate()
        .filter(|(index, _)| choice >> index & 1 == 1)
        .fold(0, |sum, (_, member)| sum ^ member)
}

/// A bit for each of `masks`: whether it shares an odd number of bits with `bits`.
pub(super) fn parities(masks: &[u64], bits: u64) -> u64 {
    masks.iter().rev().fold(0, |sum, mask| sum << 1 | u64::from(parity(mask & bits)))
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub signature: u64,
    /// What it is when nothing is chosen.
    pub is_one: bool,
}

#[derive(Clone)]
pub(super) struct Signatures {
    pub dimension: usize,
    pub entries: Vec<Entry>,
}

impl Signatures {
    /// There may be up to 64 generators.
    pub fn new(start: &Vector, generators: &[Generator]) -> Self {
        let mut entries: Vec<_> =
            start.values().map(|value| Entry { signature: 0, is_one: value == 1 }).collect();
        for (index, generator) in generators.iter().enumerate() {
            for (entries, word) in
                entries.chunks_mut(usize::BITS as usize).zip(generator.vector.bits())
            {
                for (bit, entry) in entries.iter_mut().enumerate() {
                    entry.signature |= (*word as u64 >> bit & 1) << index;
                }
            }
        }
        Self { dimension: generators.len(), entries }
    }

    #[inline(always)]
    pub fn value(&self, choice: u64) -> i32 {
        let ones = self
            .entries
            .iter()
            .filter(|entry| entry.is_one != parity(entry.signature & choice))
            .count();
        self.entries.len() as i32 - 2 * ones as i32
    }

    /// The problem whose choice c is the choice `origin ^ combine(basis, c)` of this one.
    pub fn restricted(&self, origin: u64, basis: &[u64]) -> Self {
        let entry = |entry: &Entry| Entry {
            signature: parities(basis, entry.signature),
            is_one: entry.is_one != parity(entry.signature & origin),
        };
        Self { dimension: basis.len(), entries: self.entries.iter().map(entry).collect() }
    }
}

/// The best choice so far, shared between threads. Of equals it keeps the least, whichever came first.
pub(super) struct Best {
    value: AtomicI32,
    choice: Mutex<u64>,
}

impl Default for Best {
    fn default() -> Self {
        Self { value: AtomicI32::new(i32::MIN), choice: Mutex::new(0) }
    }
}

impl Best {
    #[inline]
    pub fn value(&self) -> i32 {
        self.value.load(Relaxed)
    }

    pub fn choice(&self) -> u64 {
        *self.choice.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn offer(&self, value: i32, choice: u64) {
        if value >= self.value() {
            let mut kept = self.choice.lock().unwrap_or_else(PoisonError::into_inner);
            if (value, !choice) > (self.value(), !*kept) {
                self.value.store(value, Relaxed);
                *kept = choice;
            }
        }
    }
}
