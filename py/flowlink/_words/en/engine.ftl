## $engine is an engine's name, such as "core".

engine-absent = The { $engine } engine is not in this build of Flowlink.
engine-failed =
    { $started ->
        [false] The { $engine } engine could not start.
       *[true] The { $engine } engine failed.
    }
# $cause is for programmers, and stays English.
engine-failed-because =
    { $started ->
        [false] The { $engine } engine could not start: { $cause }.
       *[true] The { $engine } engine failed: { $cause }.
    }
