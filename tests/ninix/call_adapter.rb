# frozen_string_literal: true

# Calls adapters that ninix's own loader makes, all in this one process. Standard input is a JSON list of
# [ghost, method, argument], and standard output is the list of results.

require 'json'
require 'ninix/dll'

adapters = Hash.new { |known, ghost| known[ghost] = DLL::Library.new('shiori').request(%w[shiori.dll kibun]) }
results = JSON.parse($stdin.read).map do |ghost, method, argument|
  adapter = adapters[ghost]
  case method
  when 'find' then adapter.find(argument, 'shiori.dll')
  when 'load' then adapter.load(dir: argument)
  when 'request' then adapter.request(argument).force_encoding('UTF-8')
  when 'unload' then adapter.unload
  end
end
puts JSON.generate(results)
