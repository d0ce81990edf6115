// One texture read and one multiply a pixel. The UI renderer fixes the blending and fills in
// fyrox_widgetData, and finds the pass and the property group by these names.
(
    name: "SpriteBatch",
    resources: [
        (name: "page", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout (location = 0) in vec2 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;
                layout (location = 2) in vec4 vertexColor;
                out vec2 texCoord;
                out vec4 color;

                void main() {
                    texCoord = vertexTexCoord;
                    color = vertexColor;
                    vec3 place = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(place, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                out vec4 fragColor;

                void main() {
                    fragColor = color * texture(page, texCoord, -0.5);
                }
            "#,
        ),
    ],
)
