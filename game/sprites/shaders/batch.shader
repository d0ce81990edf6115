// One texture read and one multiply a pixel. The UI renderer fixes the blending and fills in
// fyrox_widgetData, and finds the pass and the property group by these names. A quad picks its page
// by adding 2 to its u for each page past the first.
(
    name: "SpriteBatch",
    resources: [
        (name: "page0", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "page1", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "page2", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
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
                flat out int page;

                void main() {
                    page = int(vertexTexCoord.x / 2.0 + 0.25);
                    texCoord = vertexTexCoord - vec2(2 * page, 0.0);
                    color = vertexColor;
                    vec3 place = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(place, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                flat in int page;
                out vec4 fragColor;

                void main() {
                    if (page == 0) {
                        fragColor = color * texture(page0, texCoord, -0.5);
                    } else if (page == 1) {
                        fragColor = color * texture(page1, texCoord, -0.5);
                    } else {
                        fragColor = color * texture(page2, texCoord, -0.5);
                    }
                }
            "#,
        ),
    ],
)
