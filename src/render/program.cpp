#include "render/program.h"

#include <array>
#include <fstream>
#include <sstream>

namespace sinew {
namespace {

void check(GLuint object, GLenum status, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC readLog,
           const std::string& file) {
    GLint succeeded = GL_FALSE;
    query(object, status, &succeeded);
    if (succeeded == GL_TRUE)
        return;
    std::array<char, 2048> log{};
    readLog(object, log.size(), nullptr, log.data());
    throw GraphicsError("the driver refused the shader " + file + ": " + log.data());
}

void attach(GLuint program, GLenum stage, const ShaderSet& shaders, std::vector<const char*> files,
            const std::string& definitions) {
    std::ostringstream source;
    source << "#version 330 core\n"
           << (shaders.quality == Quality::Light ? "#define LIGHT\n" : "") << definitions << '\n';
    files.insert(files.begin(), "common.glsl");
    for (const char* file : files)
        if (!(source << "#line 1\n" << std::ifstream(shaders.folder / file).rdbuf()))
            throw GraphicsError((shaders.folder / file).string() + " cannot be read");
    const std::string text = source.str();
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lasts as long as the program.
    check(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, files.back());
}

} // namespace

Program::Program(const ShaderSet& shaders, const std::vector<const char*>& vertexFiles,
                 const std::vector<const char*>& fragmentFiles, const std::string& definitions) {
    attach(name, GL_VERTEX_SHADER, shaders, vertexFiles, definitions);
    attach(name, GL_FRAGMENT_SHADER, shaders, fragmentFiles, definitions);
    glLinkProgram(name);
    check(name, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragmentFiles.back());
    use();
    set("colourMap", ColourUnit);
    set("shadowMap", ShadowUnit);
    set("noiseMap", NoiseUnit);
    set("bindingRows", BindingUnit);
    set("emissiveMap", EmissiveUnit);
    set("shadeMap", ShadeUnit);
    set("normalMap", NormalUnit);
    set("surfaceMap", SurfaceUnit);
}

} // namespace sinew
