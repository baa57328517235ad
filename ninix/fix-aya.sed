# Repairs to ninix-aya 5.0.9, for ninix_main.rb and ninix/*.rb. Applying them twice changes nothing.

# It crashes on Ruby 3.1, where *arglist forwards keyword arguments only if the method is marked.
s/^\( *\)\(def handle_request(.*\*arglist)\)/\1ruby2_keywords \2/
s/^\( *\)\(def rebuild_ghostdb(\*arglist)\)/\1ruby2_keywords \2/

# A balloon is drawn on a maximised window. When one script follows another, that window is hidden and shown again
# so quickly that Openbox can drop the maximised state, and the balloon is out of sight from then on.
/class BalloonWindow/,/class CommunicateWindow/s/@window\.show()$/&; @window.maximize/

# Network update calls a method that Ruby 3.0 removed, and crashes at its end if the ghost has no delete.txt.
s/URI\.escape(/URI::DEFAULT_PARSER.escape(/
s/filelist = parse_delete_txt()$/& || []/
# It keeps the lists' file names as raw bytes, and crashes when one that is not ASCII meets the ghost's speech or its log.
s/for line in @buffer\.split(/for line in @buffer.force_encoding('UTF-8').scrub.split(/
/def parse_delete_txt/,$s/filename = line$/&.force_encoding('UTF-8').scrub/
# The reload that follows an update is given a list of one ghost, and not the ghost.
s/^\( *\)\[self\])$/\1self)/
# It never closes what it downloads, so a small file is still empty when the ghost is reloaded.
/def update_file/,/def end_updates/s/f\.write(data)$/&; f.close/
