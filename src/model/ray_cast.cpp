#include "model/ray_cast.h"

namespace sinew {
namespace {

// Solves for the distance and the barycentric coordinates by Cramer's rule.
std::optional<RayHit> castAtTriangle(const Ray& ray, vec3 a, vec3 b, vec3 c) {
    const vec3 normal = glm::cross(b - a, c - a);
    const float determinant = -glm::dot(ray.direction, normal);
    if (determinant == 0)
        return std::nullopt;
    const vec3 moment = glm::cross(ray.origin - a, ray.direction);
    const float u = glm::dot(c - a, moment) / determinant;
    const float v = -glm::dot(b - a, moment) / determinant;
    const float distance = glm::dot(ray.origin - a, normal) / determinant;
    if (!(u >= 0 && v >= 0 && u + v <= 1 && distance > 0))
        return std::nullopt;
    return RayHit{distance, glm::normalize(determinant > 0 ? normal : -normal)};
}

} // namespace

// A capsule is convex, so the ray enters it once between its origin and its deepest point, and bisection finds where.
std::optional<RayHit> castRay(const Ray& ray, const Capsule& capsule) {
    constexpr int bisections = 24;
    const float length = std::max(glm::distance(ray.origin, capsule.from), glm::distance(ray.origin, capsule.to));
    float outside = 0;
    float inside = length * nearestShare(ray.origin, ray.at(length), capsule);
    if (capsule.distance(ray.origin) <= 0 || capsule.distance(ray.at(inside)) > 0)
        return std::nullopt;
    for (int step = 0; step < bisections; ++step) {
        const float middle = (outside + inside) / 2;
        (capsule.distance(ray.at(middle)) > 0 ? outside : inside) = middle;
    }
    const vec3 point = ray.at(inside);
    return RayHit{inside, directionOr(point - capsule.nearest(point), -ray.direction)};
}

std::optional<RayHit> castRay(const Ray& ray, const Model& model, const mat4& placement) {
    std::vector<mat4> matrices = skinningMatrices(model, restPose(model.skeleton));
    for (mat4& matrix : matrices)
        matrix = placement * matrix;
    std::optional<RayHit> nearest;
    std::vector<vec3> points;
    for (const Mesh& mesh : model.meshes) {
        points.resize(mesh.vertices.size());
        for (size_t vertex = 0; vertex < points.size(); ++vertex)
            points[vertex] = skinnedPosition(mesh, vertex, mesh.vertices[vertex].position, matrices);
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3)
            if (const auto hit = castAtTriangle(ray, points[mesh.indices[first]], points[mesh.indices[first + 1]],
                                                points[mesh.indices[first + 2]]);
                hit && (!nearest || hit->distance < nearest->distance))
                nearest = hit;
    }
    return nearest;
}

} // namespace sinew
