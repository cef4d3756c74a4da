//! serde's traits for our field types. Each is written as what it wraps, so that no value is lost.

use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::value::types::{Bool32, DeviceAddress, F16, Padded};

macro_rules! as_integer {
    ($([$($param:ident)?] $ty:ty: $to_integer:expr, $from_integer:expr;)+) => {$(
        impl<$($param)?> Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $to_integer(*self).serialize(serializer)
            }
        }

        impl<'de, $($param)?> Deserialize<'de> for $ty {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Deserialize::deserialize(deserializer).map($from_integer)
            }
        }
    )+};
}

as_integer! {
    [] Bool32: |Bool32(number)| number, Bool32;
    [] F16: F16::to_bits, F16::from_bits;
    [T] DeviceAddress<T>: DeviceAddress::get, DeviceAddress::new;
}

impl<T: Serialize> Serialize for Padded<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Padded<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Padded)
    }
}
