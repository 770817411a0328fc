/** False in the build for spectators, which then holds none of a host's code. */
declare const FOR_HOSTS: boolean;
