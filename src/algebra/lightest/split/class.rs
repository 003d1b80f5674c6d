//! One of the four classes of entries, and its list of best values.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use crate::algebra::effort::Meter;
use crate::algebra::lightest::signatures::{Signatures, combine, parities};
use crate::algebra::lightest::span::Span;
use crate::algebra::lightest::transform;
use crate::algebra::words::{self, Word};

/// Bits are padded to whole vector registers.
const REGISTER_BITS: usize = 512;

pub(super) struct Class {
    pub len: i32,
    /// Signatures that span the others. Two choices look alike here if they agree on these.
    observers: Vec<u64>,
    /// Choices whose combinations each look different here, and give every look.
    seen: Vec<u64>,
    /// Choices whose combinations all look like no choice at all.
    pub unseen: Vec<u64>,
    /// The class under combinations of `seen`.
    pub reduced: Signatures,
    /// The entries when nothing is chosen, and those that each generator changes.
    pub start: Vec<Word>,
    changes: Vec<Vec<Word>>,
}

/// A value of one class, and a choice that gives it.
#[derive(Clone, Copy)]
pub(super) struct Listed {
    pub value: i32,
    pub choice: u64,
}

pub(super) struct List {
    /// The greatest value first.
    pub members: Vec<Listed>,
    /// Every look with at least this value is a member.
    pub floor: i32,
}

impl Class {
    pub fn new(signatures: &Signatures) -> Self {
        let Signatures { dimension, entries } = signatures;
        let mut span = Span::default();
        let observers: Vec<u64> = entries
            .iter()
            .map(|entry| entry.signature)
            .filter(|&signature| span.insert(signature, 0).is_none())
            .collect();
        let mut span = Span::default();
        let mut seen = Vec::new();
        let mut unseen = Vec::new();
        for unit in (0..*dimension).map(|index| 1 << index) {
            match span.insert(parities(&observers, unit), unit) {
                Some(choice) => unseen.push(choice),
                None => seen.push(unit),
            }
        }
        let bits = |is_set: &dyn Fn(u64, bool) -> bool| {
            let mut bits = words::zeros(entries.len().max(1).next_multiple_of(REGISTER_BITS));
            for (index, entry) in entries.iter().enumerate() {
                bits[index / words::BITS] |=
                    Word::from(is_set(entry.signature, entry.is_one)) << (index % words::BITS);
            }
            bits
        };
        Self {
            len: entries.len() as i32,
            reduced: signatures.restricted(0, &seen),
            start: bits(&|_, is_one| is_one),
            changes: (0..*dimension)
                .map(|index| bits(&|signature, _| signature >> index & 1 == 1))
                .collect(),
            observers,
            seen,
            unseen,
        }
    }

    pub fn look(&self, choice: u64) -> u64 {
        parities(&self.observers, choice)
    }

    /// Adds to `bits` the entries that `choice` changes.
    #[inline(always)]
    pub fn add_changes(&self, bits: &mut [Word], mut choice: u64) {
        while choice != 0 {
            words::add(bits, &self.changes[choice.trailing_zeros() as usize]);
            choice &= choice - 1;
        }
    }

    /// Its greatest values: up to twice `length` of them.
    pub fn list(&self, length: usize, meter: &Meter) -> ControlFlow<(), List> {
        let members = Mutex::new(Vec::<Listed>::new());
        let floor = AtomicI32::new(-self.len);
        let keep = |value, choice| {
            let mut members = members.lock().unwrap_or_else(PoisonError::into_inner);
            if value >= floor.load(Relaxed) {
                members.push(Listed { value, choice });
            }
            if members.len() > 2 * length {
                // All that tie with the last one go too, so that the floor stays a true bound.
                let last =
                    members.select_nth_unstable_by_key(length, |member| -member.value).1.value;
                members.retain(|member| member.value > last);
                floor.store(last + 1, Relaxed);
            }
        };
        transform::scan(&self.reduced, meter, &|| floor.load(Relaxed), &keep)?;
        let mut members = members.into_inner().unwrap_or_else(PoisonError::into_inner);
        for member in members.iter_mut() {
            member.choice = combine(&self.seen, member.choice);
        }
        members.sort_unstable_by_key(|member| (-member.value, member.choice));
        ControlFlow::Continue(List { members, floor: floor.into_inner() })
    }
}
