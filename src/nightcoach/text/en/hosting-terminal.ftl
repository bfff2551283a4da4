## What the person at the server's terminal is told

hosting-at = nightcoach is at { $address }
hosting-scan = Phones scan this, or open { $address }
    .anywhere = Friends anywhere scan this, or open { $address }
hosting-others = If that cannot be reached, try { $addresses }
hosting-firewall = Phones must be on this network, and this computer's firewall must let Python in on port { $port }.
hosting-alone = Only this machine can reach it. For phones, join a network and leave --host out.
hosting-password = Anyone with a table's code can join it. Opening one from outside needs the password { $password }.
hosting-kept = Tables are kept in { $place }
hosting-stop = Ctrl-C stops the server. Games go on when it starts again.
hosting-tunnel = Opening a tunnel with { $carrier } ...
    .again = The tunnel is open again, at { $address }
    .moved = The tunnel has a new address: { $address }
    .rejoin = Friends open it, type their code, and tap their names. If the host needs that too: "nightcoach admit".
hosting-admit = This link gives { $name } the host's seat back. It works once, for 15 minutes.
    .which = The host is named first. Run this again with his table's code.
    .none = There are no tables.
    .others = The others then tap their names and knock, and the host lets them in.
