//! Packed bits as plain words, for the inner loops that cannot afford a [`Vector`](super::Vector).
//!
//! Bit `i` is bit `i % BITS` of word `i / BITS`, and the bits past the end are zero.

pub(crate) type Word = usize;
pub(crate) const BITS: usize = Word::BITS as usize;

/// Counts in 64 bits on every machine, so that a budget of work gives the same result on each.
pub(crate) fn cost(words: &[Word]) -> usize {
    words.len().div_ceil(64 / BITS)
}

pub(crate) fn zeros(len: usize) -> Vec<Word> {
    vec![0; len.div_ceil(BITS)]
}

#[inline]
pub(crate) fn get(words: &[Word], index: usize) -> bool {
    words[index / BITS] >> (index % BITS) & 1 == 1
}

#[inline]
pub(crate) fn flip(words: &mut [Word], index: usize) {
    words[index / BITS] ^= 1 << (index % BITS);
}

/// Clears the bits of the last word from `len` on.
#[inline]
pub(crate) fn trim(words: &mut [Word], len: usize) {
    if let Some(last) = words.last_mut() {
        *last &= Word::MAX >> (len.wrapping_neg() % BITS);
    }
}

#[inline(always)]
pub(crate) fn add(sum: &mut [Word], term: &[Word]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum ^= term;
    }
}

#[inline(always)]
pub(crate) fn weight(words: &[Word]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The number of places in which two runs of words differ.
#[inline(always)]
pub(crate) fn distance(first: &[Word], second: &[Word]) -> u32 {
    first.iter().zip(second).map(|(first, second)| (first ^ second).count_ones()).sum()
}

/// The bits that `high` shifted up by `shift` takes in from the word below it. `shift` may be 0.
#[inline]
fn funnel_up(high: Word, low: Word, shift: usize) -> Word {
    high << shift | (low >> 1) >> (BITS - 1 - shift)
}

#[inline]
fn funnel_down(high: Word, low: Word, shift: usize) -> Word {
    low >> shift | (high << 1) << (BITS - 1 - shift)
}

/// Adds `term` to `sum` from bit `start` on. What would lie past the end of `sum` is dropped.
#[inline]
pub(crate) fn add_at(sum: &mut [Word], start: usize, term: &[Word]) {
    let sum = &mut sum[start / BITS..];
    let shift = start % BITS;
    let mut before = 0;
    for (sum, &word) in sum.iter_mut().zip(term) {
        *sum ^= funnel_up(word, before, shift);
        before = word;
    }
    if let Some(next) = sum.get_mut(term.len()) {
        *next ^= funnel_up(0, before, shift);
    }
}

/// Adds to `sum` the bits of `source` from `start` on. The caller trims `sum`.
#[inline]
pub(crate) fn add_from(sum: &mut [Word], source: &[Word], start: usize) {
    let source = &source[start / BITS..];
    let shift = start % BITS;
    for (sum, (&low, &high)) in sum.iter_mut().zip(source.iter().zip(&source[1..])) {
        *sum ^= funnel_down(high, low, shift);
    }
    if let Some(sum) = sum.get_mut(source.len() - 1) {
        *sum ^= source[source.len() - 1] >> shift;
    }
}

/// Adds `row` moved `BY` places each way, dropping what leaves it. The caller trims `sum`.
#[inline]
pub(crate) fn add_beside<const BY: usize>(sum: &mut [Word], row: &[Word]) {
    let Some((last, sum)) = sum.split_last_mut() else { return };
    let mut before = 0;
    let mut here = row[0];
    for (sum, &after) in sum.iter_mut().zip(&row[1..]) {
        *sum ^= funnel_up(here, before, BY) ^ funnel_down(after, here, BY);
        before = here;
        here = after;
    }
    *last ^= funnel_up(here, before, BY) ^ here >> BY;
}
