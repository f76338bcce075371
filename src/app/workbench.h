#pragma once

#include "app/loader.h"
#include "io/recent_files.h"
#include "io/recovery.h"
#include "ui/panels.h"
#include "view/camera_rig.h"

namespace sinew {

// The open session with its panels and camera. It carries out what panels and keys ask for, and turns bad input into
// notices.
class Workbench {
public:
    Workbench(Session opened, const std::string& source, const Warnings& warnings);

    void advance(double frameSeconds);
    void carryOut(const Request& request);

    // Finishes the recording, and keeps what is unsaved. Throws InputError.
    void close();

    [[nodiscard]] Status status();

    Session session;
    Panels panels;
    CameraRig camera;
    bool quitting = false;

private:
    void withNotice(const std::function<void()>& work);
    void greet(const std::string& source, const Warnings& warnings);
    void warn(const Warnings& warnings);
    void adopt(std::monostate) {}
    void adopt(OpenedSource&& opened);
    void adopt(ReloadedModel&& newer);
    [[nodiscard]] Snapshot withNewestModels(Snapshot state) const;
    void keepUnsaved();
    void stopRecording();
    void endRecordingForEdit();
    void restore(const std::optional<Snapshot>& state);
    void restoreUnsaved();

    void perform(Action action);
    void perform(const Setting& setting);
    void perform(const SceneEdit& edit);
    void perform(const RigEdit& edit);
    void perform(const OpenRequest& request) { loader.open(request.source); }
    void perform(const SaveRequest& request);
    void perform(const SeekRequest& request);
    void perform(const StudyCursor& cursor) { session.studyCursor = cursor; }
    void perform(const CursorRequest& request) { session.steering.moveTo(request.cursor, session.cursor()); }

    Recovery recovery;
    RecentFiles recent;
    Loader loader;
    Models reloaded;        // The newest export of each model that has had one.
    bool bareModel = false; // A model was opened, and no scene file has been saved for it.
    Snapshot saved;         // As the scene was opened or last saved.
    int keptChanges = 0;    // The session's count when it was last saved or kept.
    double sinceKept = 0;
    std::string fileName; // To offer when saving.
};

} // namespace sinew
