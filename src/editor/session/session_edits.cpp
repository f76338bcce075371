#include "editor/session/session.h"
#include "scene/actor.h"

#include <cassert>
#include <utility>

// The members of Session that change its parameters and its scene.
namespace sinew {
namespace {

// Whether a world that ran in one scene can go on in the other.
bool haveSameActors(const Scene& a, const Scene& b) {
    const auto sameSpring = [](const SpringSpec& x, const SpringSpec& y) { return x.from == y.from && x.to == y.to; };
    const auto sameActor = [&](const ActorSpec& x, const ActorSpec& y) {
        return a.models.at(x.model) == b.models.at(y.model) && x.kind == y.kind && x.roles == y.roles &&
               x.swims == y.swims && modelToActor(x) == modelToActor(y) &&
               std::ranges::equal(x.springs, y.springs, sameSpring);
    };
    return a.prey.size() == b.prey.size() && std::ranges::equal(a.spec.actors, b.spec.actors, sameActor);
}

} // namespace

std::shared_ptr<const Scene> rebuildScene(SceneSpec spec, const Scene& old) {
    for (const char* key : {"stance", "camera"}) // These hold names, which the edit may have changed.
        spec.parameters.erase(key);
    return buildScene(std::move(spec), old.models);
}

void Session::beforeEdit(const Snapshot& before, UndoGroup group) {
    if (std::exchange(lastGroup, group) != group)
        steps.endGesture();
    steps.beforeEdit(before);
}

void Session::edit(const Setting& setting, UndoGroup group) {
    const Snapshot before = snapshot();
    queue(setting);
    if (!isSameWork(before, snapshot())) {
        beforeEdit(before, group);
        ++changes;
    }
}

void Session::queue(const Setting& setting) {
    const int driven = edited.selected.actor;
    applySetting(liveScene->spec, setting, edited);
    pendingEdits.push_back(setting);
    ++settings;
    if (edited.selected.actor != driven && steering.isSteering()) { // The mouse picks up the new actor where it is.
        steering.release();
        steering.hold(cursor());
    }
}

void Session::editScene(SceneEdit change, UndoGroup group) {
    Snapshot state{rebuildScene(std::move(change.spec), *liveScene), edited};
    state.params.selected = change.selected;
    beforeEdit(snapshot(), group);
    replaceScene(state);
    ++changes;
}

void Session::swapScene(const std::shared_ptr<const Scene>& scene, Fit fit) {
    Snapshot state{scene, edited};
    if (fit == Fit::Fresh)
        applySettings(scene->spec, settingsIn(scene->spec), state.params);
    if (!scene->offers(state.params.selected))
        state.params.selected = {};
    replaceScene(state);
    ++changes;
}

void Session::refit(const std::shared_ptr<const Scene>& scene, UndoGroup group) {
    beforeEdit(snapshot(), group);
    swapScene(scene, Fit::Fresh);
}

void Session::restore(const Snapshot& state) {
    ++changes;
    if (state.scene != liveScene)
        return replaceScene(state);
    for (const Parameter& parameter : allParameters())
        if (isWork(parameter) && parameter.get(edited) != parameter.get(state.params))
            queue({parameter.key, parameter.value(liveScene->spec, state.params)});
}

void Session::replaceScene(const Snapshot& state) {
    assert(!recording);
    if (state.params.selected.stance != world.frame.selected.stance ||
        state.scene->spec.stances.size() != liveScene->spec.stances.size())
        for (size_t index = 0; index < world.actors.size(); ++index)
            leaveStance(world.frame.actors[index], world.actors[index]);
    const ShowParams show = edited.show;
    pendingEdits.clear();
    const bool keepsWorld = haveSameActors(*liveScene, *state.scene);
    liveScene = state.scene;
    ++replacements;
    latest = Journal(liveScene, journalSeconds);
    edited = state.params;
    edited.show = show;
    world.params = edited;
    world.frame.selected = edited.selected;
    if (!keepsWorld) {
        world = makeWorld(*liveScene, edited);
        previous = world.frame;
    }
}

void Session::takeOver(const std::shared_ptr<const Scene>& scene, const World& from) {
    const Snapshot state{scene, from.params};
    if (!isSameWork(snapshot(), state)) {
        markUndoStep();
        ++changes;
    }
    replaceScene(state);
    world = from;
    previous = world.frame;
    steering = {};
    steering.hold(cursor());
}

} // namespace sinew
