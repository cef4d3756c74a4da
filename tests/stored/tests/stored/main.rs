//! Each folder that is named for a commit holds what that release wrote, on x86-64 Linux. Those files never change: after
//! a break, only the structs in these tests do, by the changelog's steps.

mod assertions;
mod bytes;
mod encoded;
mod imported;
