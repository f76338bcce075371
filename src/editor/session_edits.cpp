#include "editor/session.h"
#include "scene/actor.h"

#include <cassert>

// The members of Session that change its parameters and its scene.
namespace sinew {
namespace {

// Whether a world that ran in one scene can go on in the other.
bool haveSameCast(const Scene& a, const Scene& b) {
    const auto sameSpring = [](const SpringSpec& x, const SpringSpec& y) { return x.from == y.from && x.to == y.to; };
    const auto sameActor = [&](const ActorSpec& x, const ActorSpec& y) {
        return a.models.at(x.model) == b.models.at(y.model) && x.kind == y.kind && x.roles == y.roles &&
               x.swims == y.swims && modelToActor(x) == modelToActor(y) &&
               std::ranges::equal(x.springs, y.springs, sameSpring);
    };
    return a.prey.size() == b.prey.size() && std::ranges::equal(a.spec.actors, b.spec.actors, sameActor);
}

std::shared_ptr<const Scene> rebuilt(SceneSpec spec, const Scene& old) {
    for (const char* key : {"stance", "camera"}) // They go by names, which may have changed.
        spec.parameters.erase(key);
    return buildScene(std::move(spec), old.models);
}

} // namespace

void Session::edit(const Setting& setting) {
    if (playing && findParameter(setting.key).affectsMotion())
        reviewed->change(setting);
    else
        editLive(setting);
}

void Session::endGesture() {
    steps.endGesture();
    if (reviewed)
        reviewed->steps.endGesture();
}

void Session::editLive(const Setting& setting) {
    const Snapshot before = snapshot();
    queue(setting);
    if (!isSameWork(before, snapshot())) {
        steps.beforeEdit(before);
        ++changes;
    }
}

void Session::queue(const Setting& setting) {
    const int driven = edited.selected.actor;
    applySetting(liveScene->spec, setting, edited);
    pendingEdits.push_back(setting);
    if (studying)
        studying.emplace(*liveScene, world, edited);
    if (edited.selected.actor != driven && steering.isSteering()) { // The mouse picks up the new actor where it is.
        steering.letGo();
        steering.move(vec2(0), cursor());
    }
}

void Session::editScene(SceneEdit change) {
    if (playing)
        reviewed->changeScene(rebuilt(std::move(change.spec), reviewed->scene()));
    else
        editLiveScene(std::move(change));
}

void Session::editLiveScene(SceneEdit change) {
    Snapshot state{rebuilt(std::move(change.spec), *liveScene), edited};
    state.params.selected = change.selected;
    steps.beforeEdit(snapshot());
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

void Session::refit(const std::shared_ptr<const Scene>& scene) {
    markUndoStep();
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
    studying.reset();
    duelling.reset();
    pendingEdits.clear();
    const bool carriesOn = haveSameCast(*liveScene, *state.scene);
    liveScene = state.scene;
    ++replacements;
    latest = Journal(liveScene, keptSeconds);
    edited = state.params;
    edited.show = show;
    world.params = edited;
    world.frame.selected = edited.selected;
    if (!carriesOn) {
        world = makeWorld(*liveScene, edited);
        previous = world.frame;
    }
}

void Session::toggleEditing() {
    studying.reset();
    editing = !editing;
    duelling.reset();
    if (editing) // The actor waits where it is.
        steering.move(vec2(0), cursor());
}

} // namespace sinew
