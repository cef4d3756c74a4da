//! The rules of the OpenCL specification for an image descriptor.

use core::error::Error;
use core::fmt;

use super::{ClImageDesc, ClImageFormat, ClMemObjectType as Kind};

impl ClImageDesc {
    /// Checks the descriptor against the rules of OpenCL 3.0, where a driver would only say
    /// `CL_INVALID_IMAGE_DESCRIPTOR`.
    ///
    /// `format` and `host_data` are the `image_format` and `host_ptr` that go to `clCreateImage` with it. What depends
    /// on the device is not checked: its size limits, its formats and kinds, its pitch alignment, and the size of
    /// `buffer`. Extensions that lift a rule, such as `cl_khr_mipmap_image`, are not assumed.
    ///
    /// # Errors
    ///
    /// The first rule that the arguments break.
    ///
    /// ```
    /// use native_struct_bindings::opencl::*;
    ///
    /// let format = ClImageFormat::new(ClChannelOrder::R, ClChannelType::FLOAT);
    /// assert_eq!(ClImageDesc::image_3d(4, 4, 4).validate(format, None), Ok(()));
    ///
    /// let error = ClImageDesc::image_3d(4, 4, 0).validate(format, None).unwrap_err();
    /// assert_eq!(error.to_string(), "`image_depth` is 0, but this kind of image needs at least 1");
    /// ```
    pub fn validate(&self, format: ClImageFormat, host_data: Option<&[u8]>) -> Result<(), ClImageError> {
        let (rows, slices) = self.rows_and_slices()?;
        let element_size = format.element_size().filter(|size| size.is_power_of_two());
        let element_size = element_size.ok_or(ClImageError::Format(format))?;
        if self.num_mip_levels != 0 {
            return Err(ClImageError::MipLevels(self.num_mip_levels));
        }
        if self.num_samples != 0 {
            return Err(ClImageError::Samples(self.num_samples));
        }
        self.check_source(host_data.is_some())?;

        let row_pitch = self.row_pitch(element_size)?;
        let slice_pitch = self.slice_pitch(row_pitch, rows, slices.is_some())?;
        let needed = product(slice_pitch, slices.unwrap_or(1))?;
        match host_data {
            Some(data) if data.len() < needed => Err(ClImageError::HostDataTooShort { len: data.len(), needed }),
            _ => Ok(()),
        }
    }

    /// The rows in a slice, and the slices if this kind has them. An image of an array is a slice.
    fn rows_and_slices(&self) -> Result<(usize, Option<usize>), ClImageError> {
        let extent = |field, value| if value == 0 { Err(ClImageError::ZeroExtent { field }) } else { Ok(value) };
        let height = extent("image_height", self.image_height);
        let array_size = extent("image_array_size", self.image_array_size);
        let (rows, slices) = match self.image_type {
            Kind::IMAGE1D | Kind::IMAGE1D_BUFFER => (Ok(1), None),
            Kind::IMAGE1D_ARRAY => (Ok(1), Some(array_size)),
            Kind::IMAGE2D => (height, None),
            Kind::IMAGE2D_ARRAY => (height, Some(array_size)),
            Kind::IMAGE3D => (height, Some(extent("image_depth", self.image_depth))),
            other => return Err(ClImageError::NotAnImage(other)),
        };
        extent("image_width", self.image_width)?;
        Ok((rows?, slices.transpose()?))
    }

    /// The pixels come from the host, from `buffer` or from nowhere, and a pitch describes only such a source.
    fn check_source(&self, has_host_data: bool) -> Result<(), ClImageError> {
        let has_buffer = !self.buffer.is_null();
        match (self.image_type, has_buffer, has_host_data) {
            (Kind::IMAGE1D_BUFFER, false, _) => Err(ClImageError::MissingBuffer),
            (Kind::IMAGE1D_BUFFER | Kind::IMAGE2D, true, true) => Err(ClImageError::BufferAndHostData),
            (kind, true, _) if !matches!(kind, Kind::IMAGE1D_BUFFER | Kind::IMAGE2D) => {
                Err(ClImageError::UnexpectedBuffer(kind))
            }
            (kind, _, false) if self.image_row_pitch != 0 && !(kind == Kind::IMAGE2D && has_buffer) => {
                Err(ClImageError::PitchWithoutData { field: "image_row_pitch" })
            }
            (_, _, false) if self.image_slice_pitch != 0 => {
                Err(ClImageError::PitchWithoutData { field: "image_slice_pitch" })
            }
            _ => Ok(()),
        }
    }

    fn row_pitch(&self, element_size: usize) -> Result<usize, ClImageError> {
        let minimum = product(self.image_width, element_size)?;
        match self.image_row_pitch {
            0 => Ok(minimum),
            pitch if pitch < minimum => Err(ClImageError::RowPitchTooSmall { pitch, minimum }),
            pitch if !pitch.is_multiple_of(element_size) => Err(ClImageError::RowPitchUneven { pitch, element_size }),
            pitch => Ok(pitch),
        }
    }

    fn slice_pitch(&self, row_pitch: usize, rows: usize, has_slices: bool) -> Result<usize, ClImageError> {
        let minimum = product(row_pitch, rows)?;
        match self.image_slice_pitch {
            0 => Ok(minimum),
            pitch if has_slices && pitch < minimum => Err(ClImageError::SlicePitchTooSmall { pitch, minimum }),
            pitch if !pitch.is_multiple_of(row_pitch) => Err(ClImageError::SlicePitchUneven { pitch, row_pitch }),
            pitch => Ok(if has_slices { pitch } else { minimum }),
        }
    }
}

fn product(size: usize, count: usize) -> Result<usize, ClImageError> {
    size.checked_mul(count).ok_or(ClImageError::TooLarge)
}

/// The rule that [`ClImageDesc::validate`] found broken. Sizes and pitches are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClImageError {
    /// `image_type` is not a kind of image.
    NotAnImage(Kind),
    /// An extent that this kind of image uses is zero.
    ZeroExtent {
        /// The extent's field.
        field: &'static str,
    },
    /// The format has no [`element_size`](ClImageFormat::element_size), or one that is no power of two.
    Format(ClImageFormat),
    /// `num_mip_levels` is not zero.
    MipLevels(u32),
    /// `num_samples` is not zero.
    Samples(u32),
    /// A 1D image buffer has no `buffer`.
    MissingBuffer,
    /// This kind of image cannot have a `buffer`.
    UnexpectedBuffer(Kind),
    /// The image has both a `buffer` and host data.
    BufferAndHostData,
    /// A pitch is set, but there is no data for it to describe.
    PitchWithoutData {
        /// The pitch's field.
        field: &'static str,
    },
    /// Rows would overlap.
    RowPitchTooSmall {
        /// `image_row_pitch`.
        pitch: usize,
        /// The size of a row's pixels.
        minimum: usize,
    },
    /// The row pitch is not a whole number of pixels.
    RowPitchUneven {
        /// `image_row_pitch`.
        pitch: usize,
        /// The size of a pixel.
        element_size: usize,
    },
    /// Slices would overlap.
    SlicePitchTooSmall {
        /// `image_slice_pitch`.
        pitch: usize,
        /// The size of a slice's rows.
        minimum: usize,
    },
    /// The slice pitch is not a whole number of rows.
    SlicePitchUneven {
        /// `image_slice_pitch`.
        pitch: usize,
        /// The row pitch, as given or as computed.
        row_pitch: usize,
    },
    /// The driver would read past the end of the host data.
    HostDataTooShort {
        /// The size of the data.
        len: usize,
        /// The size of the image, with its pitches.
        needed: usize,
    },
    /// The size of the image does not fit in a `usize`.
    TooLarge,
}

impl fmt::Display for ClImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAnImage(kind) => write!(f, "`image_type` is {kind:?}, which is not a kind of image"),
            Self::ZeroExtent { field } => write!(f, "`{field}` is 0, but this kind of image needs at least 1"),
            Self::Format(format) => {
                let (order, data_type) = (format.image_channel_order, format.image_channel_data_type);
                write!(f, "the order {order:?} with the type {data_type:?} is not a format of core OpenCL")?;
                let Some(size) = format.element_size() else { return Ok(()) };
                write!(f, ": a pixel has {size} bytes, which is no power of two")
            }
            Self::MipLevels(n) => write!(f, "`num_mip_levels` is {n}, but must be 0 without `cl_khr_mipmap_image`"),
            Self::Samples(n) => write!(f, "`num_samples` is {n}, but must be 0"),
            Self::MissingBuffer => f.write_str("`buffer` is null, but an IMAGE1D_BUFFER needs one"),
            Self::UnexpectedBuffer(kind) => write!(f, "`buffer` is set, but must be null for an {kind:?}"),
            Self::BufferAndHostData => f.write_str("`buffer` is set, so the image cannot also take host data"),
            Self::PitchWithoutData { field } => write!(f, "`{field}` is set, but must be 0 without host data"),
            Self::RowPitchTooSmall { pitch, minimum } => {
                write!(f, "`image_row_pitch` is {pitch}, but must be 0 or at least {minimum}, the bytes in a row")
            }
            Self::RowPitchUneven { pitch, element_size: size } => {
                write!(f, "`image_row_pitch` is {pitch}, but must be a multiple of {size}, the bytes in a pixel")
            }
            Self::SlicePitchTooSmall { pitch, minimum } => {
                write!(f, "`image_slice_pitch` is {pitch}, but must be 0 or at least {minimum}, the bytes in a slice")
            }
            Self::SlicePitchUneven { pitch, row_pitch } => {
                write!(f, "`image_slice_pitch` is {pitch}, but must be a multiple of {row_pitch}, the row pitch")
            }
            Self::HostDataTooShort { len, needed } => {
                write!(f, "the host data has {len} bytes, but the image needs {needed}")
            }
            Self::TooLarge => f.write_str("the image has more bytes than a `usize` can count"),
        }
    }
}

impl Error for ClImageError {}
