#pragma once

#include "analysis/review.h"
#include "editor/panels/hud.h"
#include "editor/panels/panel_input.h"
#include "editor/session/session.h"
#include "render/draw_list.h"

namespace sinew {

// One way of working in the editor, with its own state, input and overlay. Each default is what live play does.
class Mode {
public:
    explicit Mode(Session& live) : session(live) {}
    virtual ~Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;

    virtual void enter() {}

    // Catches up with changes to the session. Returns false if the mode cannot go on.
    virtual bool followSession() { return true; }

    virtual void advance(double frameSeconds) { session.advance(frameSeconds); }
    [[nodiscard]] virtual bool isLive() const { return true; }    // It shows the live world, running.
    [[nodiscard]] virtual bool isAtRest() const { return false; } // Its picture would not change by itself.

    // What is shown.
    [[nodiscard]] virtual const std::shared_ptr<const SandboxScene>& scene() const { return session.sharedScene(); }
    [[nodiscard]] virtual Params params() const { return session.params(); }
    [[nodiscard]] virtual Frame frame() const { return session.frame(); }
    [[nodiscard]] virtual double seconds() const { return session.seconds(); }
    [[nodiscard]] virtual Review* shownReview() const { return nullptr; }

    // Input. Edits throw InputError. `perform` returns false for a command that it leaves to the workbench.
    virtual void edit(const Setting& setting, UndoGroup group) { session.edit(setting, group); }
    virtual void editScene(SceneEdit change, UndoGroup group) { session.editScene(std::move(change), group); }
    virtual bool perform(Command) { return false; }
    [[nodiscard]] virtual bool canUndo() const { return session.undoHistory().canUndo(); }
    [[nodiscard]] virtual bool canRedo() const { return session.undoHistory().canRedo(); }

    // The 3D picture. `views` holds one view when it is passed in; several are drawn side by side.
    virtual void chooseOverlays(ShowParams&) const {}
    virtual void addToPicture(const Frame&, const Params&, std::vector<DrawList>& /*views*/) const {}

    // The panels. Bars take their room from `view`. `drawEditor` fills the side panel, if the mode uses handles.
    [[nodiscard]] virtual Hud hud(const PanelInput& input) const = 0;
    virtual void drawBars(Area& /*view*/, const PanelInput&, Requests&) {}
    virtual void drawEditor(const Area& /*view*/, const PanelInput&, Requests&) {}
    virtual void drawOverPicture(const Area& /*view*/) const {} // Even while the panels are hidden.

protected:
    Session& session;
};

} // namespace sinew
