//! The numbers that a clip can move, and how they make up the engine's tracks.

use fyrox::{
    generic_animation::{
        container::TrackValueKind,
        value::{ValueBinding, ValueType},
    },
    scene::node::Node,
};
use serde::Deserialize;
use std::fmt;

/// One number of a part, in the Inspector's units.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    X,
    Y,
    Z,
    AngleX,
    AngleY,
    Angle,
    ScaleX,
    ScaleY,
    ScaleZ,
    Opacity,
    /// Any other field: its path, its type, and which of its numbers this is.
    Field(String, FieldType, usize),
}

/// The types of the fields that a flat rig has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum FieldType {
    F32,
    Bool,
    U8,
    U32,
    I32,
    Vector2F32,
    Vector2U32,
    Vector3F32,
}

/// What one of the engine's tracks moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Position,
    Rotation,
    Scale,
    Field(String, FieldType),
}

const OPACITY: &str = "opacity";

impl FieldType {
    const ALL: [Self; 8] = [
        Self::F32,
        Self::Bool,
        Self::U8,
        Self::U32,
        Self::I32,
        Self::Vector2F32,
        Self::Vector2U32,
        Self::Vector3F32,
    ];

    fn in_engine(self) -> (ValueType, TrackValueKind) {
        match self {
            Self::F32 => (ValueType::F32, TrackValueKind::Real),
            Self::Bool => (ValueType::Bool, TrackValueKind::Real),
            Self::U8 => (ValueType::U8, TrackValueKind::Real),
            Self::U32 => (ValueType::U32, TrackValueKind::Real),
            Self::I32 => (ValueType::I32, TrackValueKind::Real),
            Self::Vector2F32 => (ValueType::Vector2F32, TrackValueKind::Vector2),
            Self::Vector2U32 => (ValueType::Vector2U32, TrackValueKind::Vector2),
            Self::Vector3F32 => (ValueType::Vector3F32, TrackValueKind::Vector3),
        }
    }
}

impl Channel {
    pub fn target(&self) -> Target {
        match self {
            Self::X | Self::Y | Self::Z => Target::Position,
            Self::AngleX | Self::AngleY | Self::Angle => Target::Rotation,
            Self::ScaleX | Self::ScaleY | Self::ScaleZ => Target::Scale,
            Self::Opacity => Target::Field(OPACITY.into(), FieldType::F32),
            Self::Field(path, kind, _) => Target::Field(path.clone(), *kind),
        }
    }
}

impl Target {
    pub fn of(binding: &ValueBinding, kind: TrackValueKind) -> Option<Self> {
        let target = match binding {
            ValueBinding::Position => Self::Position,
            ValueBinding::Rotation => Self::Rotation,
            ValueBinding::Scale => Self::Scale,
            ValueBinding::Property { name, value_type } => {
                let field =
                    FieldType::ALL.into_iter().find(|it| it.in_engine().0 == *value_type)?;
                Self::Field(name.to_string(), field)
            }
        };
        (target.in_engine().1 == kind).then_some(target)
    }

    pub fn in_engine(&self) -> (ValueBinding, TrackValueKind) {
        match self {
            Self::Position => (ValueBinding::Position, TrackValueKind::Vector3),
            Self::Rotation => (ValueBinding::Rotation, TrackValueKind::UnitQuaternionEuler),
            Self::Scale => (ValueBinding::Scale, TrackValueKind::Vector3),
            Self::Field(path, field) => {
                let (value_type, kind) = field.in_engine();
                (ValueBinding::Property { name: path.as_str().into(), value_type }, kind)
            }
        }
    }

    /// One for each curve of its track.
    pub fn channels(&self) -> Vec<Channel> {
        match self {
            Self::Position => vec![Channel::X, Channel::Y, Channel::Z],
            Self::Rotation => vec![Channel::AngleX, Channel::AngleY, Channel::Angle],
            Self::Scale => vec![Channel::ScaleX, Channel::ScaleY, Channel::ScaleZ],
            Self::Field(path, FieldType::F32) if path == OPACITY => vec![Channel::Opacity],
            Self::Field(path, field) => (0..field.in_engine().1.components_count())
                .map(|axis| Channel::Field(path.clone(), *field, axis))
                .collect(),
        }
    }

    /// The engine's numbers for a node as it stands. A field has none, so a file gives all of its.
    pub fn rest(&self, node: &Node) -> Option<[f32; 3]> {
        let transform = node.local_transform();
        match self {
            Self::Position => Some((**transform.position()).into()),
            Self::Rotation => Some(transform.rotation().euler_angles().into()),
            Self::Scale => Some((**transform.scale()).into()),
            Self::Field(..) => None,
        }
    }

    /// How many of the engine's units there are in one of a file's.
    pub fn unit(&self) -> f32 {
        if *self == Self::Rotation { 1_f32.to_radians() } else { 1.0 }
    }
}

/// As a file spells it.
impl fmt::Display for Channel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Z => "z",
            Self::AngleX => "angle_x",
            Self::AngleY => "angle_y",
            Self::Angle => "angle",
            Self::ScaleX => "scale_x",
            Self::ScaleY => "scale_y",
            Self::ScaleZ => "scale_z",
            Self::Opacity => OPACITY,
            Self::Field(path, kind, axis) => {
                return write!(formatter, "field({path:?}, {kind:?}, {axis})");
            }
        })
    }
}
