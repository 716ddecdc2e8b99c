// What the library asks of the machine as it starts. It starts with no modules or class loaders.
import { load } from "../classes.js";
import { OBJECT } from "../descriptors.js";
import { allocate, callStatic, construct, javaString, textOf } from "../objects.js";
import { gap } from "../stop.js";
import { JAVA_HOME, WORKING_FOLDER } from "./files.js";
import { define, nothing } from "./table.js";

export const properties = {
  "java.home": JAVA_HOME,
  "java.class.version": "61.0",
  "java.io.tmpdir": "/tmp",
  "os.name": "Linux",
  "user.home": WORKING_FOLDER,
  "user.dir": WORKING_FOLDER,
  "user.name": "user",
  "user.language": "en",
  "user.timezone": "UTC",
  "file.encoding": "UTF-8",
  "native.encoding": "UTF-8",
  "sun.jnu.encoding": "UTF-8",
  "file.separator": "/",
  "path.separator": ":",
  "line.separator": "\n",
  // The other locale data are in a module that is not packed.
  "java.locale.providers": "COMPAT",
};

/** Services that do as well with no provider. Any other is a gap. */
const UNPROVIDED = /ZoneRulesProvider|Chronology|LocaleData|DocLint/;

define("jdk/internal/util/SystemProps", {
  initProperties() {
    const map = construct("java/util/HashMap", "");
    const put = `put(${OBJECT}${OBJECT})${OBJECT}`;
    for (const entry of Object.entries(properties)) map[put](...entry.map(javaString));
    return map;
  },
});
define("java/util/ServiceLoader", {
  "load loadInstalled": ({ mirrored: { name } }) =>
    UNPROVIDED.test(name) ? allocate(load("java/util/ServiceLoader")) : gap(name),
  stream: () => callStatic("java/util/stream/Stream", "empty()Ljava/util/stream/Stream;"),
  iterator: () => callStatic("java/util/Collections", "emptyIterator()Ljava/util/Iterator;"),
});
define("java/util/ResourceBundle", {
  getBundle: (name) => construct(textOf(name).replaceAll(".", "/"), ""),
});
define("java/lang/Class", { getResourceAsStream: () => gap("Class.getResourceAsStream") });
define("java/lang/ClassLoader", { getSystemClassLoader: () => null });
define("jdk/internal/loader/BootLoader", { "<clinit> loadLibrary": nothing });
define("java/security/AccessController", {
  "getStackAccessControlContext getInheritedAccessControlContext": () => null,
  ensureMaterializedForStackWalk: nothing,
});
define("jdk/internal/misc/VM", { "initialize initializeOSEnvironment": nothing });
define("jdk/internal/misc/CDS", {
  "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0": () => false,
  initializeFromArchive: nothing,
  getRandomSeedForDumping: () => 0n,
});
define("java/lang/Terminator", { setup: nothing });
define("java/lang/StringUTF16", { isBigEndian: () => false });
define("java/util/concurrent/atomic/AtomicLong", { VMSupportsCS8: () => true });
// These would start a thread for the garbage collector, or load the window system.
define("java/lang/ref/Reference", { "<clinit>": nothing });
define("java/awt/Dimension", { "<clinit>": nothing });
define("java/awt/Rectangle", { "<clinit>": nothing });
