"""Drops a file on a window by the XDND protocol, as a file manager does. xdotool cannot."""
import ctypes
from ctypes import c_char_p, c_int, c_long, c_void_p

CLIENT_MESSAGE, SELECTION_REQUEST, SELECTION_NOTIFY = 33, 30, 31


def drop_file(display_name, window, path, x, y):
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    display = c_void_p(xlib.XOpenDisplay(display_name.encode()))

    def call(name, *arguments):
        return getattr(xlib, name)(display, *(c_long(a) if isinstance(a, int) else a for a in arguments))

    def atom(name):
        return call("XInternAtom", c_char_p(name.encode()), 0)

    def send(kind, *fields):
        """After its type, serial, send_event and display, each field of these events fills one long."""
        call("XSendEvent", window, 0, 0, (c_long * 24)(kind, 0, 0, 0, *fields))

    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    call("XSetSelectionOwner", atom("XdndSelection"), source, 0)
    send(CLIENT_MESSAGE, window, atom("XdndEnter"), 32, source, 5 << 24, atom("text/uri-list"))
    send(CLIENT_MESSAGE, window, atom("XdndPosition"), 32, source, 0, x << 16 | y, 0, atom("XdndActionCopy"))
    send(CLIENT_MESSAGE, window, atom("XdndDrop"), 32, source)
    event = (c_long * 24)()
    while c_int(event[0]).value != SELECTION_REQUEST:
        call("XNextEvent", event)
    _, requestor, selection, target, place, time = event[4:10]
    text = f"{path.as_uri()}\r\n".encode()
    call("XChangeProperty", requestor, place, target, 8, 0, text, len(text))
    send(SELECTION_NOTIFY, requestor, selection, target, place, time)
    while c_int(event[0]).value != CLIENT_MESSAGE or event[5] != atom("XdndFinished"):
        call("XNextEvent", event)
    call("XCloseDisplay")
