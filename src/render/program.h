#pragma once

#include "motion/core/math.h"
#include "render/gl_object.h"
#include "render/quality.h"

#include <glm/mat3x2.hpp>

#include <vector>

namespace sinew {

// A pair of shaders, each joined from files in one folder. Throws GraphicsError.
class Program {
public:
    Program(const ShaderSet& shaders, const std::vector<const char*>& vertexFiles,
            const std::vector<const char*>& fragmentFiles, const std::string& definitions = "");
    ~Program() { glDeleteProgram(name); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(name); }

    // These need the program to be in use.
    void set(const char* uniform, int value) const { glUniform1i(find(uniform), value); }
    void set(const char* uniform, float value) const { glUniform1f(find(uniform), value); }
    void set(const char* uniform, vec4 value) const { glUniform4fv(find(uniform), 1, &value.x); }
    void set(const char* uniform, const glm::mat3x2& value) const {
        glUniformMatrix3x2fv(find(uniform), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* uniform, const mat4& value) const {
        glUniformMatrix4fv(find(uniform), 1, GL_FALSE, &value[0].x);
    }

private:
    [[nodiscard]] GLint find(const char* uniform) const { return glGetUniformLocation(name, uniform); }

    GLuint name = glCreateProgram();
};

} // namespace sinew
