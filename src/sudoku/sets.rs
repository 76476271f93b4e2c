//! Small sets as bit masks, and the set of digits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::Digit;

/// Defines a set of items that `index` numbers from 0, and that `$from_index` turns back.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $size:literal $item:ty, $from_index:path) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub(super) $bits);

        #[allow(dead_code, reason = "no set needs them all")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $size));

            /// The set of this item alone.
            #[inline]
            pub fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            #[inline]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest item.
            #[inline]
            pub fn first(self) -> Option<$item> {
                $from_index(self.0.trailing_zeros() as usize)
            }

            /// The item, if there is exactly one.
            #[inline]
            pub fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The items in rising order.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

pub(super) use bit_set;

bit_set! {
    /// A set of digits. Bit 0 stands for the first.
    DigitSet(u16) of 16 Digit, Digit::from_index
}

impl DigitSet {
    /// The digits of a grid of `size` cells a side.
    #[inline]
    pub fn up_to(size: usize) -> Self {
        Self(((1_u32 << size) - 1) as u16)
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }
}
